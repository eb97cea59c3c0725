// Random edits, undos, reloads and double taps must end on the notebook that a list of lists predicts.

import { SMALL, said } from "./harness/games.js";
import { inDeliveries } from "./harness/suite.js";

const STEPS = Number(process.env.STEPS ?? 40);
const SEED = Number(process.env.SEED ?? 1);
const CARDS = [
  ["Scarlet", "Mustard", "White", "Peacock"],
  ["Candlestick", "Knife", "Pipe", "Wrench"],
  ["Ballroom", "Library", "Lounge"],
];

/** A whole number below `bound`, by xorshift. */
function dice(seed) {
  let state = Math.imul(seed, 0x9e3779b9);
  return (bound) => {
    for (const shift of [13, -17, 5]) state ^= shift > 0 ? state << shift : state >>> -shift;
    return (state >>> 0) % bound;
  };
}

inDeliveries((play) => {
  play(`random edits end as a plain model says, from seed ${SEED}`, async (player) => {
    const roll = dice(SEED);
    const tap = (name) => (roll(2) ? player.doubleTap(name) : player.tap(name));
    const question = () => CARDS.map((group) => group[roll(group.length)]).join(", ");
    const line = () => {
      const [asker, other] = roll(2) ? ["Bob", "Cy"] : ["Cy", "Bob"];
      return `${asker} suggests ${question()}: ${roll(4) ? other : "nobody"} shows`;
    };
    const gapAfter = (number) => (number ? `Put it after turn ${number}` : "Put it first");
    const row = (place) => new RegExp(`^Turn ${place + 1}\\D`);

    let [versions, now] = [[[]], 0];
    const edit = (turns) => {
      if (String(turns) !== String(versions[now])) versions = [...versions.slice(0, ++now), turns];
    };
    const fillIn = async (turn) => {
      if (roll(4) === 0) await player.reload();
      await player.enter(turn);
    };
    const record = async (turns) => {
      const turn = line();
      await tap(/^Record .* turn$/);
      await fillIn(turn);
      edit([...turns, turn]);
    };
    const steps = [
      record,
      async function insert(turns) {
        const [at, turn] = [roll(turns.length + 1), line()];
        await tap("Add a missed turn");
        await tap(gapAfter(at));
        await fillIn(turn);
        edit(turns.toSpliced(at, 0, turn));
      },
      async function correct(turns) {
        const [at, turn] = [roll(turns.length), line()];
        await tap(row(at));
        await fillIn(turn);
        edit(turns.with(at, turn));
      },
      async function remove(turns) {
        const at = roll(turns.length);
        await tap(row(at));
        await tap("Delete this turn");
        edit(turns.toSpliced(at, 1));
      },
      async function move(turns) {
        const from = roll(turns.length);
        const to = (from + 1 + roll(turns.length - 1)) % turns.length;
        for (const name of [row(from), "Move this turn"]) await tap(name);
        await tap(gapAfter(to > from ? to + 1 : to));
        edit(turns.toSpliced(from, 1).toSpliced(to, 0, turns[from]));
      },
      async function undo() {
        for (let times = roll(3); times >= 0 && now > 0; times -= 1, now -= 1) await tap("Undo");
      },
      async function redo() {
        if (now + 1 < versions.length) await tap("Redo").then(() => (now += 1));
      },
      () => player.reload(),
    ];

    await player.open(SMALL);
    await player.tap("Turns");
    for (let step = 0; step < STEPS; step += 1) {
      const turns = versions[now];
      await (turns.length < 2 ? record : steps[roll(steps.length)])(turns);
      await player.sheetClosed();
      await player.gets(async () => said(await player.stored()).slice(4), versions[now]);
      await player.settled();
      const shown = await player.texts(".turns button > span:nth-child(2)");
      await player.gets(() => shown.toReversed(), versions[now]);
    }
  });
});

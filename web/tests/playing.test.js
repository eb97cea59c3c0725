// Whole games, from set-up to review.

import assert from "node:assert/strict";

import { SMALL, cli, fixture, said } from "./harness/games.js";
import { cases, inDeliveries } from "./harness/suite.js";

const [CLUE, VIENNA] = [fixture("clue"), fixture("black-vienna")];

const withoutPasses = (line) => line.replace(/\S+ passes, /g, "");

inDeliveries((play) => {
  for (const [title, game] of cases({ Clue: CLUE, "Black Vienna": VIENNA })) {
    play(`plays ${title} from the deal to the review, in six taps a turn`, async (player) => {
      await player.tap("Keep notes");
      await player.setUp(title, game);
      for (const [number, turn] of game.turns.entries()) {
        if (number === 3) await player.reload();
        const { taps, moves } = player;
        await player.record(turn);
        assert.ok(player.taps - taps <= 6, turn);
        assert.equal(player.moves, moves, turn);
      }
      const solution = cli("review", game.text).solution.join(", ");
      await player.tap("Turns");
      await player.sees(`Solved: ${solution}`);

      const accusation = `${game.me} accuses ${solution}: right`;
      await player.record(accusation);
      await player.sees("You won");
      const reveals = game.reveals.filter((line) => !line.startsWith(`reveal ${game.me}:`));
      for (const line of reveals) await player.reveal(line);
      await player.sees(/Who could have known .* could have known first, after turn \d/);
      assert.equal((await player.texts(".chart .trace")).length, game.seats.length);
      assert.doesNotMatch(await player.text(), /\blines? \d|`/i);

      const { name, text } = await player.download();
      const turns = game.turns.map(withoutPasses);
      assert.deepEqual(said(text), [...said(game.header), ...turns, accusation, ...reveals]);
      assert.match(
        name,
        new RegExp(`${game.seats[0][0]}-${game.seats[1][0]}.*-\\d{4}-\\d\\d-\\d\\d`),
      );

      await player.tap("Next game");
      await player.pick("Your cards", ...game.hand);
      await player.tap("Start the game");
      await player.gets(async () => said(await player.stored()), said(game.header));
    });
  }

  play("mends a slip by removing or correcting a turn", async (player) => {
    await player.open(`${SMALL}Ann suggests Plum, Knife, Hall: Bob shows Knife\n`);
    await player.record("Bob suggests White, Pipe, Lounge: Cy shows");
    await player.record("Cy suggests Green, Knife, Study: nobody shows");
    await player.sees(/Turn 3 cannot be right.*[Yy]ou hold Green/);
    await player.tap("Remove turn 3");
    await player.sees(/Likeliest of/i);

    await player.record("Cy suggests White, Knife, Lounge: nobody shows");
    await player.sees("Turns 1 and 3 cannot both be right.");
    assert.equal(await player.has("td"), false);
    await player.tap("Turns");
    assert.deepEqual(await player.texts(".suspect .number"), ["Turn 3", "Turn 1"]);
    await player.tap("Correct turn 3");
    await player.pick("Who showed a card", "Bob");
    await player.save();
    await player.tap("Grid");
    assert.deepEqual(await player.row("Knife"), ["no", "yes", "no", "no"]);
  });

  play("round-trips a notebook with the command line", async (player) => {
    const typed = `# Friday\n${SMALL}bob suggests mustard, dagger, lou: cy shows  # grinning\n\n# tea\n`;
    const windows = typed.replaceAll("\n", "\r\n");
    await player.open(Buffer.from(`\ufeff${windows}`, "utf16le"));
    assert.equal((await player.download()).text, windows);

    await player.record("Cy suggests White, Pipe, Library: Bob shows");
    await player.tap("Turns");
    await player.tap(/^Turn 1/);
    await player.pick("weapons", "Wrench");
    await player.save();
    const { text } = await player.download();
    assert.deepEqual(said(text).slice(-2), [
      "Bob suggests Mustard, Wrench, Lounge: Cy shows  # grinning",
      "Cy suggests White, Pipe, Library: Bob shows",
    ]);
    assert.match(text, /^# Friday\r\n[^]*# tea\r\n/);
    await player.tap("Grid");
    for (const [card, chances] of Object.entries(cli("odds", text).odds)) {
      const shown = (await player.row(card)).map((cell) =>
        cell === "yes" ? 100 : parseInt(cell) || 0,
      );
      const expected = Object.values(chances).map((chance) => Math.round(100 * chance));
      assert.deepEqual(shown, expected, card);
    }
  });
});

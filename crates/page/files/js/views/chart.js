// Each player's remaining solutions, turn by turn. Lines differ in dash as well as in colour.

import { h } from "../dom.js";
import { say } from "../say.js";

/** @import { Review } from "../protocol.js" */

const [WIDTH, LEFT, TOP, BOTTOM] = [312, 38, 32, 190];
const TOKEN = 19;
const DASHES = ["none", "7 3", "1 4", "9 3 1 3", "3 3"];
const COLOURS = 6;
/** Equal values are drawn this far apart, so that no line hides another. */
const APART = 1.2;
const MOST_TICKS = 8;

/** @param {number} seat */
function pen(seat) {
  return {
    "stroke-dasharray": DASHES[seat % DASHES.length],
    "--pen": `var(--pen-${seat % COLOURS})`,
  };
}

/**
 * @param {number} seat
 * @param {number} x
 * @param {number} y
 */
function token(seat, x, y) {
  return h(
    "g.token",
    { "--pen": pen(seat)["--pen"] },
    h("circle", { cx: x, cy: y, r: 9 }),
    h("text", { x, y }, seat + 1),
  );
}

/** @param {number} seat */
export function swatch(seat) {
  const line = h("path.trace", { d: "M1 10H30", ...pen(seat) });
  return h(
    "svg.swatch",
    { viewBox: "0 0 48 20", "aria-hidden": "true" },
    line,
    token(seat, 38, 10),
  );
}

/**
 * For each position, how many steps aside its token must go to cover no earlier one.
 * @param {(number | null)[]} positions
 */
function stepsAside(positions) {
  /** @type {number[]} */
  const steps = [];
  for (const position of positions) {
    const near = steps.filter(
      (_, other) => Math.abs((positions[other] ?? NaN) - (position ?? NaN)) < TOKEN,
    );
    let step = 0;
    while (near.includes(step)) step += 1;
    steps.push(step);
  }
  return steps;
}

/**
 * A line ends in its player's token: under the axis where they knew, or else at the right edge.
 * @param {Review} review
 * @param {number} [marked] A turn to point out.
 */
export function chart({ turns, players, levels: names }, marked) {
  const most = Math.max(10, ...players.map((player) => player.solutions[0]));
  const y = (/** @type {number} */ count) =>
    BOTTOM - ((BOTTOM - TOP) * Math.log(count)) / Math.log(most);
  const knew = players.map(({ solutions }) => solutions.indexOf(1));
  const leftAt = players.map(({ solutions }, seat) =>
    knew[seat] < 0 ? y(solutions[turns.length - 1]) : null,
  );
  const columns = stepsAside(leftAt);
  const right = WIDTH - TOKEN * (Math.max(...columns) + 1.5);
  const x = (/** @type {number} */ moment) =>
    LEFT + ((right - LEFT) * moment) / Math.max(1, turns.length - 1);
  const rows = stepsAside(knew.map((moment) => (moment < 0 ? null : x(moment))));
  const axis = BOTTOM + TOKEN * (Math.max(...rows) + 2);

  const levels = names.map((name, power) => [
    h("path.rule", { d: `M${LEFT} ${y(10 ** power)}H${right}` }),
    h("text.level", { x: LEFT - 6, y: y(10 ** power) }, name),
  ]);
  const stride = Math.ceil(turns.length / MOST_TICKS);
  const ticks = turns.map(
    (turn, moment) =>
      moment % stride === 0 &&
      h("text", { x: x(moment), y: axis }, moment ? turn : say.page_at_deal),
  );
  const traces = players.map(({ solutions }, seat) => {
    const shift = APART * (seat - (players.length - 1) / 2);
    const steps = solutions
      .slice(0, knew[seat] + 1 || undefined)
      .map((count, moment) => `H${x(moment) + shift / 2}V${y(count) + shift}`);
    return h("path.trace", {
      d: `M${LEFT} ${y(solutions[0]) + shift}${steps.join("")}`,
      ...pen(seat),
    });
  });
  const tokens = leftAt.map((height, seat) =>
    height === null
      ? token(seat, x(knew[seat]), BOTTOM + TOKEN * (rows[seat] + 0.6))
      : token(seat, right + TOKEN * (columns[seat] + 0.8), height),
  );

  return h(
    "svg.chart",
    {
      viewBox: `0 0 ${WIDTH} ${axis + 24}`,
      role: "img",
      "aria-label": say.page_chart,
    },
    h("text.axis", { x: 0, y: 8 }, say.page_solutions_left),
    levels,
    marked !== undefined &&
      h("path.marker", { d: `M${x(turns.lastIndexOf(marked))} ${TOP - 8}V${BOTTOM + 4}` }),
    ticks,
    h("text", { x: (LEFT + right) / 2, y: axis + 16 }, say.page_after_turn),
    traces,
    tokens,
  );
}

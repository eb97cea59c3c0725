// Paints the review's chart. Lines differ in dash as well as in colour.

import { h } from "../dom.js";
import { say } from "../say.js";

/** @import { Chart, Trace } from "../protocol.js" */

const COLOURS = 6;

/**
 * A player's line, and their token at its end.
 * @param {Trace} trace
 * @param {number} seat
 */
function drawn({ path, dash, token: [x, y] }, seat) {
  return h(
    "g",
    { "--pen": `var(--pen-${seat % COLOURS})` },
    h("path.trace", { d: path, "stroke-dasharray": dash }),
    h("g.token", {}, h("circle", { cx: x, cy: y, r: 9 }), h("text", { x, y }, seat + 1)),
  );
}

/**
 * @param {Chart} chart
 * @param {number} seat
 */
export function swatch({ traces }, seat) {
  const sample = drawn({ dash: traces[seat].dash, path: "M1 10H30", token: [38, 10] }, seat);
  return h("svg.swatch", { viewBox: "0 0 48 20", "aria-hidden": "true" }, sample);
}

/**
 * @param {Chart} chart
 * @param {number} [marked] A turn to point out.
 */
export function chart({ width, height, rules, labels, traces, moments }, marked) {
  const marker = moments.filter(([turn]) => turn === marked).at(-1);
  return h(
    "svg.chart",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": say.page_chart },
    h("path.rule", { d: rules }),
    marker && h("path.marker", { d: marker[1] }),
    labels.map(({ x, y, anchor, text }) => h("text", { x, y, "text-anchor": anchor }, text)),
    traces.map(drawn),
  );
}

import { h } from "../dom.js";

/** Strokes on a square of 24. */
const PATHS = {
  ask: "M9 18h6M10 21h4M12 3a6 6 0 0 0-3.6 10.8c.4.4.6 1 .6 1.7h6c0-.7.2-1.3.6-1.7A6 6 0 0 0 12 3z",
  broadcast: "M4 5h16v11H4zM9 20l1.5-4M15 20l-1.5-4M9 8.5h6M12 8.5V13",
  check: "M5 12.5l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  down: "M12 5v14M6 13l6 6 6-6",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  ducks:
    "M12.5 12A4 4 0 1 1 19 7.5l3 1-3.2 1.2c-.3 1-1 1.8-1.8 2.3 2.5 3 1 8-5 8H9c-4 0-6.5-4-6.5-9 2 2 5 2 10 1zM15.5 7.5h.01",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  folder: "M3 7a2 2 0 0 1 2-2h4l2 2.5h8a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z",
  friends:
    "M5.5 8.5a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2.5 19c.5-6 11.5-6 12 0M14.5 5.7a3 3 0 0 1 0 5.6M17 14.7c2.5.5 4.2 2 4.5 4.3",
  grid: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M10 4v16",
  hide: "M2.5 12C5 7.5 8.3 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.8 6.5-9.5 6.5S5 16.5 2.5 12zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M4 20L20 4",
  minus: "M5 12h14",
  move: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  passage: "M3 21h6v-6h6V9h6V3",
  play: "M5 5h14v14H5zM9 9h.01M15 9h.01M12 12h.01M9 15h.01M15 15h.01",
  plus: "M12 5v14M5 12h14",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  review: "M4 4v16h16M7 7h4v4h4v5h5",
  seen: "M2.5 12C5 7.5 8.3 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.8 6.5-9.5 6.5S5 16.5 2.5 12zM12 12h.01",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  turns: "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  vienna: "M9 3h11v15H9zM6 6H4v15h11M12.5 8.5a2 2 0 1 1 2 2V12M14.5 14.5h.01",
  warning: "M12 3.5L2.5 20h19zM12 10v4.5M12 17.3h.01",
};

/** @typedef {keyof typeof PATHS} Icon */

/**
 * @param {Icon} name
 * @param {string} [label] What a screen reader says. Without one it says nothing.
 */
export function icon(name, label) {
  const voice = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return h("svg.icon", { viewBox: "0 0 24 24", ...voice }, h("path", { d: PATHS[name] }));
}

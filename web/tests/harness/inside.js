// Runs inside the page, so it may use nothing from outside this one function.

/** Finds things as a player does: by what they are called, and only if they can be seen. */
export function tools() {
  if (!globalThis.faults) {
    globalThis.faults = [];
    // A late reply can move the page between the aim and the tap. Such a tap must do nothing.
    const land = (tap) => {
      if (!globalThis.aimedAt) return;
      const isHit = globalThis.aimedAt.contains(tap.target);
      [globalThis.aimedAt, globalThis.landed] = [null, isHit ? "hit" : "miss"];
      if (isHit) return;
      tap.preventDefault();
      tap.stopImmediatePropagation();
    };
    addEventListener("click", land, { capture: true });
    const note = (words) => globalThis.faults.push(String(words));
    addEventListener("error", ({ message }) => note(message));
    addEventListener("unhandledrejection", ({ reason }) => note(reason?.stack ?? reason));
    addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
  }
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const tidy = (words) => words.replace(/\s+/g, " ").trim();
  const nameOf = (node) =>
    tidy(node.getAttribute("aria-label") ?? node.textContent).replace(/ \(mine\)$/, "");
  const isVisible = (node) =>
    node.getClientRects().length > 0 &&
    getComputedStyle(node).visibility === "visible" &&
    !node.parentElement.closest("details:not([open]) > :not(summary)");
  const all = (selector, within = scope) =>
    [...within.querySelectorAll(selector)].filter(isVisible);
  const fits = (words, wanted) =>
    wanted.pattern ? new RegExp(wanted.pattern).test(words) : words === wanted;

  const find = (name, group) => {
    const groupName = (node) => nameOf(node.querySelector(":scope > legend") ?? node);
    // Names first, since they cost no layout.
    const named = (within, selector, isIt) =>
      [...within.querySelectorAll(selector)].filter(isIt).filter(isVisible);
    const within = group
      ? named(scope, "fieldset, section", (node) => groupName(node).startsWith(group)).at(-1)
      : scope;
    const controls = "button, label:not(.field), summary, select, input, textarea";
    return within && named(within, controls, (node) => fits(nameOf(node), name))[0];
  };

  /** Where a finger can reach the control: as far as can be from `avoid`. */
  const aim = (node, avoid) => {
    const isMoving = document.getAnimations().some((move) => move.animationName === "rise");
    const isOff = node?.matches(":disabled, [aria-disabled], :has(:disabled)");
    if (!node || isOff || isMoving || document.querySelector("main[aria-busy=true]")) return null;
    const spots = () => {
      const { left, right, top, bottom } = node.getBoundingClientRect();
      // Clear of a scroll bar that lies over the page's edge.
      const inset = Math.min(28, (right - left) / 2);
      return [left + inset, right - inset]
        .map((x) => ({ x, y: (top + bottom) / 2 }))
        .filter(({ x, y }) => node.contains(document.elementFromPoint(x, y)));
    };
    const hasScrolled = spots().length === 0;
    if (hasScrolled) node.scrollIntoView({ block: "center" });
    const distance = ({ x, y }) => Math.hypot(x - avoid.x, y - avoid.y);
    const spot = spots().sort((a, b) => distance(b) - distance(a))[0];
    [globalThis.aimedAt, globalThis.landed] = [node, null];
    return spot ? { ...spot, hasScrolled, distance: distance(spot) } : null;
  };

  const text = () => {
    const shown = [scope, document.querySelector(".notice")].filter(Boolean);
    return tidy(shown.map((node) => node.innerText).join(" "));
  };
  return { all, find, aim, text, tidy };
}

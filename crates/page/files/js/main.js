import { draw, keepDrawn, redraw } from "./dom.js";
import { withLookups } from "./engine.js";
import { language, say } from "./say.js";
import { page } from "./screens.js";
import { storeDrafts } from "./state/drafts.js";
import { notify } from "./state/notice.js";
import { here } from "./state/route.js";
import { guardTaps } from "./taps.js";
import { syncDialogs } from "./views/dialogs.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

function drawPage() {
  // The engine sets to work before the page is drawn.
  const { parts, hasSheet } = withLookups(page);
  draw(root, parts);
  syncDialogs(hasSheet);
  storeDrafts();
}

document.documentElement.lang = language;
guardTaps();
keepDrawn(drawPage);

addEventListener("storage", ({ key }) => {
  if (key === `whodunit.game.${here().game}`) notify(say.page_other_tab);
  redraw();
});
addEventListener("resize", redraw);
// A tab that slept has missed what the others did.
document.addEventListener("visibilitychange", redraw);
addEventListener("pageshow", redraw);

import { draw, h, keepDrawn, redraw } from "./dom.js";
import { withLookups } from "./engine.js";
import { openChosenFile } from "./files.js";
import { followPuzzleLink } from "./practice/puzzle.js";
import { screenAt, sheetAt, wayOut } from "./screens.js";
import { storeDrafts } from "./state/drafts.js";
import { notice, notify } from "./state/notice.js";
import { arrivedWith, here } from "./state/route.js";
import { guardTaps } from "./taps.js";
import { cover, sheetDialog, syncDialogs } from "./views/dialogs.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

function page() {
  wayOut(here())?.();
  const place = here();
  const sheet = sheetAt(place);
  const parts = [
    h("div.screen", { key: `${place.screen} ${place.game}` }, screenAt(place)),
    h("p.notice", { role: "status" }, notice() && h("span", {}, notice())),
    h("input", { id: "file", type: "file", hidden: true, onchange: openChosenFile }),
    sheetDialog(sheet),
    cover(),
  ];
  return { parts, hasSheet: Boolean(sheet) };
}

function drawPage() {
  // The engine sets to work before the page is drawn.
  const { parts, hasSheet } = withLookups(page);
  draw(root, parts);
  syncDialogs(hasSheet);
  storeDrafts();
}

guardTaps();
followPuzzleLink(arrivedWith);
keepDrawn(drawPage);

addEventListener("storage", ({ key }) => {
  if (key === `whodunit.game.${here().game}`) notify("Another tab changed this game.");
  redraw();
});
addEventListener("hashchange", ({ newURL }) => followPuzzleLink(newURL));
addEventListener("resize", redraw);
// A tab that slept has missed what the others did.
document.addEventListener("visibilitychange", redraw);
addEventListener("pageshow", redraw);

// Checks a student's program with nothing installed: they run it on a few inputs, and paste.

import { h } from "../dom.js";
import { lookUp } from "../engine.js";
import { textField, typed } from "../forms/controls.js";
import { say } from "../say.js";
import { draftOf } from "../state/drafts.js";
import { copyButton, fold, panel, warning } from "../views/parts.js";
import { VERBATIM, latest, listing, verdict } from "./parts.js";

/** @import { Lesson } from "../protocol.js" */

/**
 * @param {string} problem
 * @param {Lesson} lesson
 */
export function checkTab(problem, { inputs }) {
  const blank = () => ({ outputs: inputs.map(() => "") });
  const { outputs } = draftOf(`check ${problem}`, inputs.join(), blank);
  const { ok, error, busy } = latest(`check ${problem}`, lookUp("outputs", { problem, outputs }));
  const trial = (/** @type {string} */ input, /** @type {number} */ at) => {
    const [number, mark] = [at + 1, ok?.marks[at]];
    return h(
      "section.panel.stack",
      {},
      listing(say.page_input_number({ number }), input),
      input.length > 20 && copyButton(say.page_copy_input, input),
      textField(say.page_output_number({ number }), { text: outputs[at] }, "text", {
        ...VERBATIM,
        rows: problem === "ducks" ? 1 : 4,
        placeholder: say.page_paste_output,
        oninput: typed((text) => (outputs[at] = text)),
      }),
      mark && verdict(mark.right, mark.reason),
      mark?.why && fold(say.page_why_so, listing(say.page_argument, mark.why)),
    );
  };
  return [
    h("p", {}, say.page_check_about),
    inputs.map(trial),
    h(
      "div",
      busy,
      panel(
        say.page_result,
        error && warning(error.words),
        ok && [h("p", { role: "status" }, ok.summary), ok.mistake && warning(ok.mistake)],
      ),
    ),
  ];
}

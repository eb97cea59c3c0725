// Paths are from the repository's root, where `npm run check` runs the linter.

import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Names must stay text: use h()." })),
      ],
    },
  },
  { files: ["web/**"], languageOptions: { globals: globals.node } },
];

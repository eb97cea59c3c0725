// The page's words in the player's language. The build makes words.js from the catalogue's page.ftl.

import { WORDS } from "./words.js";

const wanted = navigator.languages.map((tag) => tag.split("-")[0]);

export const language = wanted.find((code) => code in WORDS) ?? "en";

/** A message with arguments is a function of them, and any other is a string. */
export const say = WORDS[language];

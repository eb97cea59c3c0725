// The page's words in the player's language. The build makes words.js from the catalogue's page.ftl.

import { WORDS } from "./words.js";

const KEY = "whodunit.language";

/** The page's own storage draws the page, which needs these words first. */
function chosen() {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

// The address holds the choice where storage is off.
const asked = new URLSearchParams(location.search).get("lang") ?? "";
const wanted = [asked, chosen(), ...navigator.languages.map((tag) => tag.split("-")[0])];

export const language = wanted.find((code) => Object.hasOwn(WORDS, code)) ?? "en";

/** @type {[string, string][]} */
export const LANGUAGES = Object.keys(WORDS).map((code) => [code, WORDS[code].page_language_name]);

/** @param {string} code Forms are kept as drafts, so the reload loses nothing. */
export function speak(code) {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  try {
    localStorage.setItem(KEY, code);
  } catch {
    address.searchParams.set("lang", code);
  }
  history.replaceState(history.state, "", address);
  location.reload();
}

/** A message with arguments is a function of them, and any other is a string. */
export const say = WORDS[language];

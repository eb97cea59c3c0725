/**
 * The variant of a message that `value` selects, as Fluent does it: by itself, or by its plural.
 * @param {string} language
 * @param {string | number | boolean} value
 * @param {Record<string, string>} variants
 * @param {string} otherwise The key of the default.
 */
export function choose(language, value, variants, otherwise) {
  const key = typeof value === "boolean" ? (value ? "yes" : "no") : value;
  if (Object.hasOwn(variants, key)) return variants[key];
  const plural = typeof key === "number" ? new Intl.PluralRules(language).select(key) : otherwise;
  return variants[plural] ?? variants[otherwise];
}

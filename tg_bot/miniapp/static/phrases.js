// The page's own words, which come from the bot's catalogues.

/** @type {Record<string, string>} */
let phrases = {};

/** @param {string} language */
export async function learn(language) {
  const reply = await fetch(`phrases?language=${encodeURIComponent(language)}`);
  const book = await reply.json();
  phrases = book.phrases;
  document.documentElement.lang = book.language;
  document.title = say("name");
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} details
 */
export function say(key, details = {}) {
  return (phrases[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => String(details[name]));
}

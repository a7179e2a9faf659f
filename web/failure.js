// Says why the game cannot start. Python cannot choose the language then, so it is done here.
import { find } from "./dom.js";
import { packed } from "./parts.js";

const linked = /[#?&]lang=([a-z]+)/i.exec(location.href)?.[1] ?? "";

export function sayThatStartFailed() {
  say(tr("The game could not start. It needs WebAssembly, and a browser from 2023 or later."));
}

export function sayThatThePageIsCutShort() {
  say(tr("Only part of the game has arrived. Reload the page."));
}

export function sayThatWebAssemblyIsMissing() {
  say(tr("This game needs WebAssembly, which is turned off or missing in this browser."));
}

/** @param {{text: string, language: string}} words */
function say({ text, language }) {
  find("#failure").textContent = text;
  document.documentElement.lang = language;
}

/** @param {string} message */
function tr(message) {
  /** @type {Record<string, Record<string, string>>} */
  const words = { en: {}, ...JSON.parse(packed("failures")) };
  const base = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  // The only Chinese here is Simplified, which is another script to a reader of Traditional.
  const isTraditional = /^zh-(Hant|TW|HK|MO)/i.test(navigator.language);
  const tags = navigator.languages.filter((tag) => !isTraditional || base(tag) !== "zh");
  const [language = "en"] = [linked, ...tags].flatMap((wanted) =>
    Object.keys(words).filter((known) => base(known) === base(wanted)),
  );
  return { text: words[language][message] ?? message, language };
}

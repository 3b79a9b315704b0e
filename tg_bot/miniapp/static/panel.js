// Everything that is words: the panel under the table, and the notices over it.

/** @import { Choice } from "./dom.js" */

import { byId, element, paragraph, showButtons } from "./dom.js";
import { say } from "./phrases.js";
import { close } from "./telegram.js";

const TOAST_MS = 3500;
const NARRATED = 8;

let toastTimer = 0;
let lastSaid = /** @type {string[]} */ ([]);

/**
 * @param {string} heading
 * @param {string[]} lines
 * @param {Choice[]} choices
 */
export function showPanel(heading, lines, choices) {
  const focused = document.activeElement;
  byId("words").replaceChildren(paragraph(heading, "heading"), ...lines.map((line) => paragraph(line)));
  showButtons(byId("buttons"), choices);
  if (focused && !focused.isConnected) refocus();
  narrate([heading, ...lines]);
}

/** For when the card or button that had the keyboard's focus has gone. */
export function refocus() {
  const next = byId("hand").querySelector(".lifted") ?? byId("hand").firstElementChild;
  (next instanceof HTMLElement ? next : byId("words")).focus({ preventScroll: true });
}

/**
 * In place of the table.
 * @param {string} title
 * @param {string[]} lines
 */
export function showCurtain(title, lines, { closable = true } = {}) {
  const buttons = element("div", "");
  showButtons(buttons, closable ? [{ label: say("close"), act: close, main: true }] : []);
  byId("curtain").replaceChildren(element("h1", "", title), ...lines.map((line) => paragraph(line)), buttons);
  byId("curtain").hidden = false;
  byId("game").hidden = true;
  narrate(lines);
}

export function raiseCurtain() {
  byId("curtain").hidden = true;
  byId("game").hidden = false;
}

/** @param {boolean} dropped */
export function showDropped(dropped) {
  byId("line").textContent = dropped ? say("reconnecting") : "";
  byId("line").hidden = !dropped;
}

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), TOAST_MS);
}

/**
 * Tell a screen reader only what is new.
 * @param {string[]} lines
 */
function narrate(lines) {
  const log = byId("narrator");
  log.append(...lines.filter((line) => line && !lastSaid.includes(line)).map((line) => paragraph(line)));
  while (log.children.length > NARRATED) log.firstElementChild?.remove();
  lastSaid = lines;
}

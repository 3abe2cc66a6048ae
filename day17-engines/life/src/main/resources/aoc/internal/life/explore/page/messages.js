/**
 * What the page has to tell the user. A message stands in a paragraph beside the field that it is about, is scrolled
 * into view, and goes at the next change of state.
 *
 * A notice says what the page did instead of what was asked. A refusal says why there is no result, and while one
 * stands the picture and its numbers are withdrawn: an old population must not pass for the answer.
 */

import { byId } from "./dom.js";

/** @typedef {"problem" | `${"link" | "size" | "seed" | "rule" | "cycles"}-problem`} Place the id of a paragraph */

/** @type {Place | undefined} */
let refusedAt;
let standing = false;
let onMessageChange = () => {};

/** Whether a message of either kind is shown. */
export const hasMessage = () => standing;

/** Where the standing refusal is, if there is one. */
export const refusal = () => refusedAt;

/** @param {() => void} listener */
export function watchMessages(listener) {
  onMessageChange = listener;
}

/**
 * @param {Place} place
 * @param {string} sentence
 */
export function notify(place, sentence) {
  standing = true;
  onMessageChange();
  const paragraph = byId(place);
  paragraph.textContent = sentence;
  paragraph.hidden = false;
  paragraph.closest("details")?.setAttribute("open", "");
  paragraph.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Place} place
 * @param {string} sentence
 */
export function refuse(place, sentence) {
  refusedAt = place;
  notify(place, sentence);
}

export function clearMessages() {
  for (const paragraph of document.querySelectorAll(".problem")) paragraph.setAttribute("hidden", "");
  refusedAt = undefined;
  standing = false;
  onMessageChange();
}

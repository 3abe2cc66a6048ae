/**
 * What the page has to tell the user. There is one message at a time. It has a fixed place at the foot of the window,
 * so it is always in view and moves nothing. It marks the control that it is about, and goes at the next change of
 * state.
 *
 * A notice says what the page did instead of what was asked. A refusal says why there is no result, and while one
 * stands the picture and its numbers are withdrawn: an old population must not pass for the answer.
 */

import { byId } from "./dom.js";

/** @typedef {{sentence: string, refusal: boolean, action: string, control?: string}} Message */

/** @type {Message | undefined} */
let standing;
let onMessageChange = () => {};

/** Whether a message of either kind is shown. */
export const hasMessage = () => standing !== undefined;

/** Whether a refusal is shown. */
export const refusal = () => standing?.refusal ?? false;

/** @param {EventTarget | null} control */
export const isAbout = (control) => control instanceof Element && control.id === standing?.control;

/** @param {() => void} listener */
export function watchMessages(listener) {
  onMessageChange = listener;
}

/**
 * @param {string} sentence
 * @param {string} [control] the id of the one that it is about
 */
export const notify = (sentence, control) => show({ sentence, control, refusal: false, action: "Close" });

/**
 * @param {string} sentence
 * @param {string} [control] the id of the one whose input was not taken; none if the picture itself is refused
 */
export const refuse = (sentence, control) =>
  show({ sentence, control, refusal: true, action: control ? "Back to the last result" : "Try again" });

export const clearMessages = () => show(undefined);

/** @param {Message | undefined} message */
function show(message) {
  standing = message;
  document.querySelector(".concerned")?.classList.remove("concerned");
  if (message?.control) byId(message.control).classList.add("concerned");
  byId("message").hidden = !message;
  byId("sentence").textContent = message?.sentence ?? "";
  byId("retry").textContent = message?.action ?? "";
  onMessageChange();
}

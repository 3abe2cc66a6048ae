/**
 * What the page has to tell the user. There is one message at a time. It has a fixed place at the foot of the window,
 * so it is always in view and moves nothing. It marks the control that it is about, and goes at the next change of
 * state.
 *
 * A notice says what the page did instead of what was asked. A refusal says why there is no result, and while one
 * stands the picture and its numbers are withdrawn: an old population must not pass for the answer.
 */

import { byId, onPress } from "./dom.js";

/** @typedef {{label: string, act: () => void}} Action */
/** @typedef {{sentence: string, refusal: boolean, action?: Action, control?: string}} Message */

/** @type {Message | undefined} */
let standing;
let onMessageChange = () => {};
let refresh = () => {};

/** None until there has been a result. @type {Action | undefined} */
let wayBack;

/** Whether a message of either kind is shown. */
export const hasMessage = () => standing !== undefined;

/** Whether a refusal is shown. */
export const refusal = () => standing?.refusal ?? false;

/** @param {EventTarget | null} control */
export const isAbout = (control) => control instanceof Element && control.id === standing?.control;

/**
 * @param {() => void} listener
 * @param {() => void} showState shows the present state afresh
 */
export function startMessages(listener, showState) {
  onMessageChange = listener;
  refresh = showState;
  onPress("retry", () => standing?.action?.act());
}

/** @param {() => void} act returns to the result that has just come */
export function noteResult(act) {
  wayBack = { label: "Back to the last result", act };
}

/**
 * @param {string} sentence
 * @param {string} [control] the id of the one that it is about
 */
export const notify = (sentence, control) =>
  show({ sentence, control, refusal: false, action: { label: "Close", act: refresh } });

/**
 * @param {string} sentence
 * @param {string} [control] the id of the one whose input was not taken; without one, asking again may help
 */
export const refuse = (sentence, control) =>
  show({ sentence, control, refusal: true, action: control ? wayBack : { label: "Try again", act: refresh } });

export const clearMessages = () => show(undefined);

/** @param {Message | undefined} message */
function show(message) {
  standing = message;
  document.querySelector(".concerned")?.classList.remove("concerned");
  if (message?.control) byId(message.control).classList.add("concerned");
  byId("message").hidden = !message;
  byId("sentence").textContent = message?.sentence ?? "";
  byId("retry").hidden = !message?.action;
  byId("retry").textContent = message?.action?.label ?? "";
  onMessageChange();
}

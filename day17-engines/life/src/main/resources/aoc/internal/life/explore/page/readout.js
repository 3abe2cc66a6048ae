/** The numbers beside a picture: its totals, and the readout of what is pointed at. */

import { brief, byId, el } from "./dom.js";
import { canvas } from "./stage.js";
import { state, update } from "./state.js";

/** @import { Child } from "./dom.js" */

const LONGEST_TOTAL = 13;

/** @param {Record<string, string | number>} totals */
export function showTotals(totals) {
  const entries = Object.entries(totals).map(([name, count]) => {
    const value = el("dd", { "data-total": name }, brief(count, LONGEST_TOTAL));
    if (String(count).length > LONGEST_TOTAL) value.append(el("small", {}, String(count)));
    return el("div", {}, el("dt", {}, name), value);
  });
  byId("totals").replaceChildren(...entries);
}

/**
 * The heading's button is never replaced, or Play would take it away between a press and its release.
 * @param {string} subject what is pointed at, or "" for nothing
 * @param {Child[]} body
 */
export function showReadout(subject, ...body) {
  const focused = byId("readout").contains(document.activeElement) ? document.activeElement?.id : undefined;
  byId("subject").textContent = subject;
  byId("unlock").hidden = !state.lock;
  byId("details").replaceChildren(...body);
  if (focused === undefined) return;
  document.getElementById(focused)?.focus({ preventScroll: true });
  if (!document.activeElement?.matches("#readout, #readout :not([hidden])")) canvas.focus({ preventScroll: true });
}

/** Whether a button of the readout is being pressed. */
export const isPressed = () => document.querySelector("#details button:active") !== null;

export function startReadout() {
  byId("unlock").addEventListener("click", () => {
    canvas.focus({ preventScroll: true });
    update({ lock: "" });
  });
}

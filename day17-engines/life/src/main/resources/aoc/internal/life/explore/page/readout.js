/** The numbers beside a picture: its totals, and the readout of what is pointed at. */

import { brief, byId, el, onPress } from "./dom.js";
import { showPager, startPager } from "./pager.js";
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
 * No button is in the part that is replaced, or Play would take it away between a press and its release.
 * @param {[string, ...Child[]]} description what is pointed at, or "" for nothing; then the body
 * @param {import("./pager.js").Paging} [paging]
 */
export function showReadout([subject, ...body], paging) {
  byId("subject").textContent = subject;
  byId("unlock").hidden = !state.lock || !subject;
  byId("details").replaceChildren(...body);
  showPager(paging);
}

export function startReadout() {
  startPager();
  onPress("unlock", () => {
    canvas.focus({ preventScroll: true });
    update({ lock: "" });
  });
}

/** Pages through a long readout. The buttons stand above it and are never replaced, so they keep place and focus. */

import { brief, byId, enable, onPress } from "./dom.js";
import { state, update } from "./state.js";

/** @typedef {{page: number, pages: number}} Paging */

const BUTTONS = /** @type {const} */ (["first", "previous", "next", "last"]);
let last = 0;

/** The state may be ahead of the page that is shown, and a link may be past the end. */
const current = () => Math.min(state.page, last);

/** Where each button leads. */
const destinations = () => ({
  first: 0,
  previous: Math.max(0, current() - 1),
  next: Math.min(last, current() + 1),
  last,
});

/** @param {Paging} paging */
export function showPager({ page, pages } = { page: 0, pages: 1 }) {
  last = pages - 1;
  byId("pager").hidden = pages === 1;
  byId("page").textContent = `${brief(page + 1)} of ${brief(pages)}`;
  for (const name of BUTTONS) enable(`${name}-page`, destinations()[name] !== current());
}

export function startPager() {
  for (const name of BUTTONS) onPress(`${name}-page`, () => update({ page: destinations()[name] }));
}

/** Everything that decides what the page shows. */

import { clearMessages } from "./messages.js";

export const MAX_CYCLES = 8;

/** What a link leaves out. Links that people keep rely on these values. */
export const DEFAULTS = {
  view: "heat",
  /** Rows of "o" and ".", joined by "-". */
  seed: "",
  rule: "",
  /** The end of the cycle slider. */
  cycles: 6,
  t: 6,
  d: 10,
  measure: "cosets",
  point: "0,2,2,3",
  direction: "reverse",
  /** The 4D view shows "all" its slices or goes "close". On a phone, all of them leave a cell one pixel. */
  zoom: matchMedia("(width < 760px)").matches ? "close" : "all",
  /** The locked part of the picture, as numbers joined by commas, or "" for none. */
  lock: "",
  /** Of the stack that is listed. */
  page: 0,
};

/** @typedef {typeof DEFAULTS} State */

/** What decides which stack is listed. Another stack begins at its first page. */
const STACK = /** @type {const} */ (["seed", "rule", "t", "d", "lock"]);

export let state = DEFAULTS;

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/**
 * Changes what is shown. To change the seed, the rule, the last cycle or the coordinates, see history.js.
 * @param {Partial<State>} changes
 */
export function update(changes) {
  const sameStack = STACK.every((name) => (changes[name] ?? state[name]) === state[name]);
  state = { ...state, page: sameStack ? state.page : 0, ...changes };
  clearMessages();
  listeners.forEach((listener) => listener());
}

/**
 * The part of the plane that the seed can reach.
 * @param {State} of
 */
export function reach({ seed, cycles }) {
  const rows = seed.split("-");
  return { first: -cycles, columns: rows[0].length + 2 * cycles, rows: rows.length + 2 * cycles };
}

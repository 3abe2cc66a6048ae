/** Everything that decides what the page shows. It lives in the URL's fragment, so a link restores it. */

import { clamp } from "./dom.js";

const DEFAULTS = {
  view: "heat",
  /** Rows of "o" and ".", joined by "-". */
  seed: "",
  rule: "",
  /** The end of the time slider. */
  cycles: 6,
  t: 6,
  d: 10,
  measure: "cosets",
  point: "0,2,2,3",
  direction: "reverse",
  /** The locked part of the picture, as numbers joined by commas, or "" for none. */
  lock: "",
  /** Of the stack that is listed. */
  page: 0,
};

/** @typedef {typeof DEFAULTS} State */

/** Safari throws if the history is rewritten a hundred times in ten seconds, as a slider would. */
const URL_DELAY_MILLIS = 150;

export let state = DEFAULTS;
let urlTimer = 0;

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/** @param {Partial<State>} changes */
export function update(changes) {
  const next = { ...state, page: 0, ...changes };
  next.cycles = clamp(next.cycles, 1, 8);
  next.t = clamp(next.t, 0, next.cycles);
  next.d = clamp(next.d, 2, 100);
  state = next;
  clearTimeout(urlTimer);
  urlTimer = setTimeout(() => history.replaceState(null, "", link()), URL_DELAY_MILLIS);
  listeners.forEach((listener) => listener());
}

/** The address of the present state. */
export function link() {
  const changed = Object.entries(state).filter(([name, value]) => value !== Reflect.get(DEFAULTS, name));
  const fragment = new URLSearchParams(changed.map(([name, value]) => [name, String(value)])).toString();
  return `${location.origin}/#${fragment.replaceAll("%2C", ",").replaceAll("%2F", "/")}`;
}

/**
 * Takes the state from a URL. What is missing or no number keeps its default.
 * @param {string} url
 * @param {Partial<State>} given what the command line chose
 */
export function restore(url, given) {
  const restored = { ...DEFAULTS, ...given };
  for (const [name, text] of new URLSearchParams(new URL(url).hash.slice(1))) {
    const kind = typeof Reflect.get(DEFAULTS, name);
    if (kind === "string") Reflect.set(restored, name, text);
    if (kind === "number" && /^\d{1,15}$/.test(text)) Reflect.set(restored, name, Number(text));
  }
  update(restored);
}

/**
 * The part of the plane that the seed can reach.
 * @param {State} of
 */
export function reach({ seed, cycles }) {
  const rows = seed.split("-");
  return { first: -cycles, columns: rows[0].length + 2 * cycles, rows: rows.length + 2 * cycles };
}

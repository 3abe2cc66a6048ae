/** Everything that decides what the page shows. It lives in the URL's fragment, so a link restores it. */

import { within } from "./limits.js";
import { clearMessages, notify } from "./messages.js";

export const MAX_CYCLES = 8;

/** What a link leaves out. Links that people keep rely on these values. */
const DEFAULTS = {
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

/** Where a visit without a link begins: the start of the path through the views. */
const WELCOME = { view: "life2", t: 0 };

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
  state = { ...state, page: 0, ...changes };
  clearMessages();
  clearTimeout(urlTimer);
  urlTimer = setTimeout(() => history.replaceState(null, "", link()), URL_DELAY_MILLIS);
  listeners.forEach((listener) => listener());
}

/**
 * An update that the browser's Back returns from.
 * @param {Partial<State>} changes
 */
export function visit(changes) {
  const before = link();
  update(changes);
  if (link() === before) return;
  history.replaceState(null, "", before);
  history.pushState(null, "", link());
}

/** The address of the present state. */
export function link() {
  const changed = Object.entries(state).filter(([name, value]) => value !== Reflect.get(DEFAULTS, name));
  const fragment = new URLSearchParams(changed.map(([name, value]) => [name, String(value)])).toString();
  return `${location.origin}/#${fragment.replaceAll("%2C", ",").replaceAll("%2F", "/")}`;
}

/**
 * Takes the state from a URL. What is missing keeps its default, and what is out of bounds is mended with a notice.
 * @param {string} url
 * @param {Partial<State>} given what the command line chose
 * @param {string[]} views their ids
 */
export function restore(url, given, views) {
  const fragment = new URLSearchParams(new URL(url).hash.slice(1));
  const restored = { ...DEFAULTS, ...given, ...(fragment.size === 0 && WELCOME) };
  /** @type {string[]} */
  const notices = [];
  for (const name of /** @type {const} */ (["seed", "rule", "point", "lock"])) {
    restored[name] = fragment.get(name) ?? restored[name];
  }
  /** @type {(name: "view" | "measure" | "direction" | "zoom", choices: string[]) => void} */
  const choice = (name, choices) => {
    const wanted = fragment.get(name) ?? restored[name];
    if (choices.includes(wanted)) restored[name] = wanted;
    else notices.push(`The link’s ${name} “${wanted}” is unknown, so it is now “${restored[name]}”.`);
  };
  /** @type {(name: "cycles" | "t" | "d" | "page", min: number, max: number) => void} */
  const number = (name, min, max) => {
    const otherwise = Math.min(restored[name], max);
    const { value, notice } = within(fragment.get(name) ?? `${otherwise}`, {
      name: `The link’s ${name}`,
      min,
      max,
      otherwise,
    });
    restored[name] = value;
    if (notice) notices.push(notice);
  };
  choice("view", views);
  choice("measure", ["cosets", "cubes"]);
  choice("direction", ["forward", "reverse"]);
  choice("zoom", ["all", "close"]);
  number("cycles", 1, MAX_CYCLES);
  number("t", 0, restored.cycles);
  number("d", 2, 100);
  number("page", 0, Number.MAX_SAFE_INTEGER);
  update(restored);
  if (notices.length) notify("link-problem", notices.join(" "));
}

/**
 * The part of the plane that the seed can reach.
 * @param {State} of
 */
export function reach({ seed, cycles }) {
  const rows = seed.split("-");
  return { first: -cycles, columns: rows[0].length + 2 * cycles, rows: rows.length + 2 * cycles };
}

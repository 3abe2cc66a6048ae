/** The state as a URL's fragment, and back. */

import { within } from "./limits.js";
import { DEFAULTS, MAX_CYCLES, state } from "./state.js";

/** @import { State } from "./state.js" */

/** Where a visit without a link begins: the start of the path through the views. */
const WELCOME = { view: "life2", t: 0 };

/** The address of the present state. */
export function link() {
  const changed = Object.entries(state).filter(([name, value]) => value !== Reflect.get(DEFAULTS, name));
  const fragment = new URLSearchParams(changed.map(([name, value]) => [name, String(value)])).toString();
  return `${location.origin}/#${fragment.replaceAll("%2C", ",").replaceAll("%2F", "/")}`;
}

/**
 * The state in the address bar. What is missing keeps its default, and what is out of bounds is mended with a notice.
 * @param {Partial<State>} given what the command line chose
 * @param {string[]} views their ids
 * @returns {{linked: State, notice: string}}
 */
export function readLink(given, views) {
  const fragment = new URLSearchParams(location.hash.slice(1));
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
  return { linked: restored, notice: notices.join(" ") };
}

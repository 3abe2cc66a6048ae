/** Builds elements and writes numbers. Strings only ever become text nodes. */

/** @typedef {Node | string} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * A button with the `disabled` attribute would lose the focus, and the next key would act on something else.
 * @param {string} id
 * @param {boolean} enabled
 */
export function enable(id, enabled) {
  byId(id).ariaDisabled = `${!enabled}`;
}

/**
 * @param {string} id
 * @param {() => void} act is called when the button is pressed while it is enabled
 */
export function onPress(id, act) {
  byId(id).addEventListener("click", () => byId(id).ariaDisabled === "true" || act());
}

/**
 * Puts a value in a field, as the one that is in force.
 * @param {string} id
 * @param {string | number} value
 */
export function settle(id, value) {
  field(id).value = field(id).defaultValue = `${value}`;
}

/**
 * Settles a field, unless the value is the one put there last: playing must not wipe what is being typed.
 * @param {string} id
 * @param {string | number} value
 */
export function fill(id, value) {
  if (field(id).defaultValue !== `${value}`) settle(id, value);
}

/**
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
export function table(headings, rows) {
  const head = el("tr", {}, ...headings.map((heading) => el("th", {}, heading)));
  const body = rows.map((row) => el("tr", {}, ...row.map((cell) => el("td", {}, cell))));
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...body));
}

/** @param {Child} text */
export const bold = (text) => el("b", {}, text);

/** @param {number} n */
export const raised = (n) => [...String(n)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");

/**
 * A count with its digits grouped, or with a power of ten once it has more digits than `longest`.
 * @param {string | number} count
 */
export function brief(count, longest = 12) {
  if (String(count).length <= longest) return Number(count).toLocaleString("en");
  const [leading, power] = Number(count).toExponential(2).split("e+");
  return `${leading} × 10${raised(Number(power))}`;
}

/**
 * @param {string | number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${brief(count)} ${noun}${String(count) === "1" ? "" : "s"}`;

/** @param {number[]} point */
export const tuple = (point) => `(${point.join(", ").replaceAll("-", "−")})`;

/**
 * A slice coset from its bins. A long one is written in runs: 0⁹⁵ 1³ is 95 zeros and 3 ones.
 * @param {number[]} bins
 */
export function coset(bins) {
  const point = bins.flatMap((n, bin) => Array(n).fill(bin));
  return point.length <= 6 ? tuple(point) : bins.flatMap((n, bin) => (n ? [bin + raised(n)] : [])).join(" ");
}

/**
 * @param {number} first
 * @param {number} last
 */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/**
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export const clamp = (value, min, max) => Math.max(min, Math.min(max, value));

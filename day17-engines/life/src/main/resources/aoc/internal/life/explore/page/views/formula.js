/** Typesets closed forms in MathML, one element to a term so that they wrap, or spells them in plain text. */

import { el, raised } from "../dom.js";

/** @typedef {{coefficient: string, base: number, order: number}} Term */
/** @typedef {{terms: Term[], numerators: string[], denominator: string, from: number}} Formula */

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function m(tag, ...children) {
  const element = document.createElementNS("http://www.w3.org/1998/Math/MathML", tag);
  element.append(...children);
  return element;
}

const number = (/** @type {number | string} */ n) => m("mn", String(n));
const dLess = (/** @type {number} */ n) => m("mrow", m("mi", "d"), m("mo", "−"), number(n));

/**
 * @param {string} coefficient
 * @param {Node[]} factors
 * @param {boolean} first
 */
function signed(coefficient, factors, first) {
  const negative = coefficient.startsWith("-");
  const size = coefficient.replace("-", "");
  const sign = m("mo", negative ? "−" : "+");
  sign.setAttribute("rspace", "0.3em");
  return m(
    "math",
    ...(first && !negative ? [] : [sign]),
    ...(size === "1" && factors.length ? [] : [number(size)]),
    ...factors,
  );
}

/** @param {Term} term */
function factors({ coefficient, base, order }) {
  if (base === 0) return [m("mtext", `\u2009[d = ${order + 2}]`)];
  const binomial = m("mfrac", dLess(2), number(order));
  binomial.setAttribute("linethickness", "0");
  const choose = order ? [m("mrow", m("mo", "("), binomial, m("mo", ")"))] : [];
  const power = base > 1 ? [m("msup", number(base), dLess(order + 2))] : [];
  // Two numbers side by side need a dot, and a coefficient of 1 is not written.
  const dot = !order && base > 1 && !/^-?1$/.test(coefficient) ? [m("mo", "·")] : [];
  return [...choose, ...dot, ...power];
}

/**
 * @param {Node[]} terms
 * @param {string} name
 */
const line = (terms, name) =>
  el("div", { class: "formula", id: `${name}-formula` }, ...(terms.length ? terms : [m("math", number(0))]));

/**
 * @param {Formula} formula
 * @param {number} t
 */
export function typeset({ terms, numerators, denominator, from }, t) {
  const population = line(
    terms.map((term, i) => signed(term.coefficient, factors(term), i === 0)),
    "population",
  );
  if (terms.some(({ base }) => base === 0)) population.append(el("span", {}, "where [d = n] is 1 or 0"));

  const power = (/** @type {number} */ n) => (n > 1 ? [m("msup", m("mi", "d"), number(n))] : n ? [m("mi", "d")] : []);
  const powers = [...numerators.entries()].reverse().filter(([, numerator]) => numerator !== "0");
  const cosets = line(
    powers.map(([n, numerator], i) => signed(numerator, power(n), i === 0)),
    "cosets",
  );
  if (denominator !== "1") {
    cosets.prepend(m("math", m("mtext", "(")));
    cosets.append(m("math", m("mtext", `) / ${denominator}`)));
  }
  cosets.append(el("span", {}, `for d ≥ ${from}`));
  return [el("h3", {}, `Population after cycle ${t}`), population, el("h3", {}, "Cosets"), cosets];
}

/**
 * A sum as words, such as "3·d²" and "− 4".
 * @param {[string, string[]][]} terms each a coefficient and its factors
 */
function sumInWords(terms) {
  const words = terms.map(([coefficient, factors], i) => {
    const size = coefficient.replace("-", "");
    const product = (size === "1" && factors.length ? factors : [size, ...factors]).join("·");
    return `${coefficient.startsWith("-") ? "− " : i ? "+ " : ""}${product}`;
  });
  return words.length ? words : ["0"];
}

/** @param {Term} term */
function factorsInWords({ base, order }) {
  if (base === 0) return [`[d = ${order + 2}]`];
  return [...(order ? [`C(d−2, ${order})`] : []), ...(base > 1 ? [`${base}^(d−${order + 2})`] : [])];
}

/**
 * The same formulas for a saved picture, as paragraphs of words.
 * @param {Formula} formula
 * @param {number} t
 */
export function spell({ terms, numerators, denominator, from }, t) {
  const population = sumInWords(terms.map((term) => [term.coefficient, factorsInWords(term)]));
  const powers = [...numerators.entries()].reverse().filter(([, numerator]) => numerator !== "0");
  const cosets = sumInWords(powers.map(([n, numerator]) => [numerator, n ? [`d${n > 1 ? raised(n) : ""}`] : []]));
  return [
    [`Population after cycle ${t} =`, ...population],
    ["Cosets =", ...(denominator === "1" ? cosets : ["(", ...cosets, `) / ${denominator}`]), `for d ≥ ${from}`],
    ["C(n, k) is n choose k.", ...(terms.some(({ base }) => base === 0) ? ["[d = n] is 1 if d is n, or else 0."] : [])],
  ];
}

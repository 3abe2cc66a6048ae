/** Brings a number from the user within its limits, and has the sentence that says so. */

import { clamp } from "./dom.js";

/**
 * For example, "40" as a Width from 1 to 32 gives 32 and "Width must be a whole number from 1 to 32, so…".
 * @param {string} text
 * @param {{name: string, min: number, max: number, otherwise: number}} limit `otherwise` stands in for a non-number
 * @returns {{value: number, notice: string}} the notice is "" if the text was within the limit
 */
export function within(text, { name, min, max, otherwise }) {
  const wanted = text.trim() === "" ? NaN : Number(text);
  const value = clamp(Number.isNaN(wanted) ? otherwise : Math.round(wanted), min, max);
  const notice = value === wanted ? "" : `${name} must be a whole number from ${min} to ${max}, so it is now ${value}.`;
  return { value, notice };
}

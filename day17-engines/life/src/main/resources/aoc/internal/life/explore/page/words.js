/** The terms that the views use, and a rule in words. */

export const TERMS = {
  Cycle: "One step of time, in which every cell obeys the rule at once. t counts the cycles since the seed.",
  Population: "The number of active cells. Beyond two dimensions a cell is also called a cube.",
  Neighbours: "The cells whose coordinates each differ from a cell’s by at most 1: 8 in 2D, 26 in 3D and 80 in 4D.",
  Slice: "The flat (x, y) plane at one value of the further coordinates, such as z = 1, w = −2. It is named (1, −2).",
  Coset:
    "A family of slices whose names differ only in signs and order, such as (1, −2) and (2, 1). They are always " +
    "equal, so one stands for all. The total “Cosets” counts the active cells in one slice of each family.",
  Weight:
    "How many times one slice counts another as a neighbour, once each stands for its whole coset. Forward: how " +
    "often the chosen slice counts the other. Reverse: how often the other counts the chosen one.",
  Bin: "The coordinates of a slice that have one value. In (0, 2, 2, 3), bin 2 holds two and bin 1 holds none.",
  Flow: "One way to reach a neighbour: some coordinates fall by 1, some stay and some rise by 1.",
  Stack: "The cosets in which one (x, y) cell is active. In a long name, 0⁵ 1² means five zeros and two ones.",
};

/** @typedef {keyof typeof TERMS} Term */

const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

/**
 * "B36/S23" gives "Under B36/S23, an inactive cell is born with 3 or 6 active neighbours, and…".
 * @param {string} rule
 * @returns {string} "" if it is no rule
 */
export function ruleInWords(rule) {
  const lists = /^B([\d,]*)\/S([\d,]*)$/i.exec(rule)?.slice(1);
  if (!lists) return "";
  const [born, survives] = lists.map((list) =>
    EITHER.format(list.split(rule.includes(",") ? "," : "").filter(Boolean)),
  );
  const birth = born ? `an inactive cell is born with ${born} active neighbours` : "no cell is born";
  const survival = survives
    ? `an active cell survives with ${survives}${born ? "" : " active neighbours"}`
    : "no cell survives";
  return `Under ${rule}, ${birth}, and ${survival}.`;
}

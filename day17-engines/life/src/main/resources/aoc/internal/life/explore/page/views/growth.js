/** The closed forms, and charts of population and cosets against dimension and time. A target is [d, t]. */

import { address } from "../api.js";
import { brief, raised, range, table } from "../dom.js";
import { target } from "../pointer.js";
import { begin, colour, key, pen, rectangle, room, square, text } from "../stage.js";
import { spell, typeset } from "./formula.js";

/** @import { Box } from "../stage.js" */
/** @import { Scene, Totals, View } from "../view.js" */
/** @typedef {{cycles: (import("./formula.js").Formula & {counts: Totals[]})[]}} Growth counts start at d = 2 */

const CHART_HEIGHT = 215;

/**
 * @param {Growth} data
 * @param {number[]} at
 */
const countsAt = (data, [d, t]) => data.cycles[t]?.counts[d - 2];

/**
 * A chart on a log scale, with the chosen curve bold among its fellows.
 * @param {Scene<Growth>} scene
 * @param {Box} frame
 * @param {keyof Totals} measure
 * @param {"d" | "t"} axis
 */
function chart({ data, state, focus }, frame, measure, axis) {
  const box = { x: frame.x + 40, y: frame.y + 32, width: frame.width - 54, height: frame.height - 66 };
  const times = range(0, data.cycles.length - 1);
  const xs = axis === "d" ? range(2, 100) : times;
  const curve = (/** @type {number} */ other) => xs.map((x) => (axis === "d" ? [x, other] : [other, x]));
  const chosen = curve(axis === "d" ? state.t : state.d);
  const fellows = axis === "d" ? times.map(curve) : [];
  const log = (/** @type {number[]} */ at) => Math.log10(Number(countsAt(data, at)[measure]));
  const highest = Math.max(1, ...[chosen, ...fellows].flat().map(log));
  const tick = [1, 2, 5, 10, 20, 25, 50].find((step) => highest / step <= 5) ?? 100;
  const decades = Math.ceil(highest / tick) * tick;
  const pitch = box.width / (xs.length - 1);
  const toX = (/** @type {number} */ x) => box.x + (x - xs[0]) * pitch;
  const toY = (/** @type {number} */ power) => box.y + box.height * (1 - power / decades);
  const hue = measure === "population" ? colour.accent : colour.blue;

  const title = `${measure === "population" ? "Population" : "Cosets"} against ${axis}`;
  const titleWidth = text(title, frame.x, frame.y + 10, { align: "left", fill: colour.ink, size: 13, weight: 700 });
  text(axis === "d" ? `at t = ${state.t}` : `at d = ${state.d}`, frame.x + titleWidth + 8, frame.y + 10, {
    align: "left",
  });
  for (let power = 0; power <= decades; power += tick) {
    rectangle({ ...box, y: toY(power), height: 1 }, { fill: power ? colour.empty : colour.line });
    text(power < 3 ? 10 ** power : `10${raised(power)}`, box.x - 8, toY(power), { align: "right" });
  }
  for (const x of axis === "d" ? [2, 20, 40, 60, 80, 100] : xs) text(x, toX(x), box.y + box.height + 14);

  for (const line of [...fellows, chosen]) {
    pen.beginPath();
    // Zero has no place on a log scale, so it breaks the line.
    line.forEach((at, i) => pen[i && log(line[i - 1]) >= 0 ? "lineTo" : "moveTo"](toX(xs[i]), toY(log(at))));
    pen.strokeStyle = line === chosen ? hue : colour.muted;
    pen.globalAlpha = line === chosen ? 1 : 0.4;
    pen.lineWidth = line === chosen ? 2.5 : 1;
    pen.lineJoin = "round";
    pen.stroke();
  }
  const marked = chosen.findIndex((at) => at.join() === (focus ?? [state.d, state.t]).join());
  if (marked >= 0) {
    const dot = square(toX(xs[marked]) - 5, toY(log(chosen[marked])) - 5, 10);
    rectangle(dot, { fill: hue, stroke: colour.card, radius: 5 });
  }
  const margin = Math.min(pitch / 2, 12);
  target({ ...box, x: box.x - margin, width: box.width + 2 * margin }, (column) => chosen[column], xs.length);
}

/** @param {Scene<Growth>} scene */
function draw(scene) {
  const across = room() > 560 ? 2 : 1;
  const width = (room() - 20 * (across - 1)) / across;
  const bottom = (4 / across) * CHART_HEIGHT;
  begin(bottom + (room() < 500 ? 42 : 22));
  for (const i of range(0, 3)) {
    const frame = {
      x: (i % across) * (width + 20),
      y: Math.floor(i / across) * CHART_HEIGHT,
      width,
      height: CHART_HEIGHT,
    };
    chart(scene, frame, i % 2 ? "cosets" : "population", i < 2 ? "d" : "t");
  }
  key(
    [
      [colour.accent, "Population"],
      [colour.blue, "Cosets"],
      [colour.muted, "After other cycles"],
    ],
    bottom + 10,
  );
}

/** @type {View<Growth, undefined>} */
export const growth = {
  id: "growth",
  tab: "Formula",
  title: "One formula for every dimension",
  hint: () =>
    "The formulas under the charts give the counts after t cycles in d dimensions. They are exact, not fitted. " +
    "The population grows exponentially with d, a " +
    "straight line on these log scales, while the cosets that stand for it grow only like a polynomial.",
  terms: ["Cycle", "Population", "Slice", "Coset"],
  controls: ["time", "dimensions"],
  idle: "Point at or tap a chart to read its values.",
  question: ({ seed, rule, cycles }) => address("growth", { seed, rule, t: cycles }),
  knows: (data, focus) => focus.length === 2 && countsAt(data, focus) !== undefined,
  notes: (data, state) => typeset(data.cycles[state.t], state.t),
  footnotes: (data, state) => spell(data.cycles[state.t], state.t),
  draw,
  totals({ data, state }) {
    const { population, cosets } = countsAt(data, [state.d, state.t]);
    return { Population: population, Cosets: cosets };
  },
  describe({ data }, focus) {
    const { population, cosets } = countsAt(data, focus);
    return [`d = ${focus[0]}, t = ${focus[1]}`, table(["Population", "Cosets"], [[brief(population), brief(cosets)]])];
  },
};

/** The heat map: any dimension seen from above, each cell coloured by the size of its stack. */

import { address } from "../api.js";
import { bold, brief, coset, counted, el, range, table, tuple } from "../dom.js";
import { target } from "../pointer.js";
import { begin, colour, headroom, heat, pen, rectangle, room, scale, square, text, tile } from "../stage.js";
import { reach } from "../state.js";

/** @import { Scene, Totals, View } from "../view.js" */
/** @typedef {Totals & {cells: number[][], levels: number[], least: string, most: string}} Heat cells are [x, y, stack] */
/** @typedef {Totals & {page: number, pages: number, rows: {bins: number[], size: string}[]}} Stack */

/**
 * The cells whose stack equals the one in focus, which is among them unless it is empty.
 * @param {Scene<Heat>} scene
 */
function equals({ data, focus }) {
  const stack = data.cells.find(([x, y]) => x === focus?.[0] && y === focus[1])?.[2];
  return data.cells.filter((cell) => cell[2] === stack);
}

/** @param {Scene<Heat>} scene */
function draw(scene) {
  const { data, state, focus } = scene;
  const { first, columns, rows } = reach(state);
  const side = Math.min((room() - 4) / columns, headroom() / rows);
  const map = { x: (room() - columns * side) / 2, y: 2, width: columns * side, height: rows * side };
  const cell = (/** @type {number[]} */ [x, y]) => square(map.x + (x - first) * side, map.y + (y - first) * side, side);
  begin(map.height + 62);
  for (const y of range(first, first + rows - 1)) {
    for (const x of range(first, first + columns - 1)) tile(cell([x, y]), { fill: colour.empty });
  }
  for (const at of data.cells) tile(cell(at), { fill: heat(data.levels[at[2]]) });
  for (const at of equals(scene)) {
    const { x, y } = cell(at);
    const dot = square(x + side * 0.33, y + side * 0.33, side * 0.34);
    rectangle(dot, { fill: "#fff", stroke: "#111", line: 1.5, radius: side });
  }
  if (focus) tile(cell(focus), { stroke: colour.ink, line: 2.5 });
  target(map, (column, row) => [column + first, row + first], columns, rows);
  legend(data, state.measure === "cubes" ? "cubes" : "cosets", map.height + 22);
}

/**
 * @param {Heat} data
 * @param {string} unit
 * @param {number} y
 */
function legend({ least, most }, unit, y) {
  const width = Math.min(room() - 4, 420);
  const x = (room() - width) / 2;
  if (most === "0") {
    text("Nothing is active", x + width / 2, y + 10);
    return;
  }
  const ramp = pen.createLinearGradient(x, 0, x + width, 0);
  scale.forEach((stop, i) => ramp.addColorStop(i / (scale.length - 1), least === most ? heat(1) : stop));
  pen.fillStyle = ramp;
  pen.beginPath();
  pen.roundRect(x, y, width, 10, 5);
  pen.fill();
  text(brief(least, 7), x, y + 26, { align: "left", fill: colour.ink });
  text(`${unit} per cell, log scale`, x + width / 2, y + 26);
  text(brief(most, 7), x + width, y + 26, { align: "right", fill: colour.ink });
}

/** @type {View<Heat, Stack>} */
export const heatMap = {
  id: "heat",
  tab: "Heat map",
  title: "Any dimension, from above",
  hint: () =>
    "This is Life in d dimensions, looking down on the (x, y) plane. Above each cell stands its stack: the cosets, " +
    "or families of equal slices, in which it is active. A brighter cell has a larger stack. Drag the dimension, and " +
    "watch the outline settle while the stacks keep growing.",
  terms: ["Cycle", "Population", "Slice", "Coset", "Stack"],
  controls: ["time", "dimensions", "measure"],
  idle: "Point at or tap a cell to list its stack and to mark the cells with an equal one. Lock it to follow it through d and t.",
  question: ({ seed, rule, t, d, measure }) => address("heat", { seed, rule, t, d, measure }),
  knows: (_, focus) => focus.length === 2,
  draw,
  totals: ({ data }) => ({
    Population: data.population,
    Cosets: data.cosets,
    "Different stacks": data.levels.length - 1,
  }),
  detail: ({ seed, rule, t, d, page }, focus) => address("stack", { seed, rule, t, d, page, cell: focus.join() }),
  paging: (stack) => stack,
  describe(scene, focus, stack) {
    const title = `Cell ${tuple(focus)}`;
    if (stack.rows.length === 0) return [title, el("p", {}, "Its stack is empty.")];
    const others = equals(scene).length - 1;
    const runs = scene.state.d > 8 ? " 0⁵ means five zeros." : "";
    const shared = others ? `The same stack is on ${counted(others, "other cell")}.` : "No other cell has this stack.";
    return [
      title,
      el(
        "p",
        {},
        bold(counted(stack.cosets, "coset")),
        ", standing for ",
        bold(counted(stack.population, "cube")),
        `. ${shared}${runs}`,
      ),
      table(
        ["Coset", "Cubes"],
        stack.rows.map(({ bins, size }) => [coset(bins), brief(size, 9)]),
      ),
    ];
  },
};

/** Life in 2, 3 and 4 dimensions, drawn cube by cube: one small plane for each value of z and w. */

import { address } from "../api.js";
import { bold, el, range, tuple } from "../dom.js";
import { centreOf, target } from "../pointer.js";
import { isInFrame, panTo } from "../scroll.js";
import { begin, canvas, colour, headroom, key, rectangle, room, square, text, tile } from "../stage.js";
import { reach } from "../state.js";
import { ruleInWords } from "../words.js";

/** @import { Point } from "../scroll.js" */
/** @import { Scene, Totals, View } from "../view.js" */
/** @typedef {{at: number[], coset: string}} Slice */
/** @typedef {Totals & {slices: Slice[], cells: Record<string, number[][] | undefined>}} Slices cells are by coset */
/** @typedef {{box: boolean[], active: boolean, neighbours: number, next: boolean}} Cube */

/** The side of a cell in the close-up of 4D, in pixels. */
const CLOSE_UP = 8;

/** The reply last aimed at. The pointer redraws the close-up too, and must not pan it. @type {Slices | undefined} */
let aimedAt;

/**
 * Where the slices go. In 3D the negative z lie under the positive, so that mirror images line up.
 * @param {number} extra the dimensions beyond x and y
 * @param {Scene<Slices>["state"]} state
 * @returns {{across: number, down: number, gap: number, label: number, axis: number, place: (at: number[]) => number[]}}
 */
function arrange(extra, { cycles, zoom }) {
  if (extra === 0) return { across: 1, down: 1, gap: 0, label: 0, axis: 0, place: () => [0, 0] };
  if (extra === 2) {
    const across = 2 * cycles + 1;
    const place = (/** @type {number[]} */ [z, w]) => [z + cycles, w + cycles];
    // The axes would be scrolled out of sight, so each slice has a label.
    if (zoom === "close") return { across, down: across, gap: 8, label: 18, axis: 0, place };
    return {
      across,
      down: across,
      gap: room() < 500 ? 1.5 : 3,
      label: 0,
      axis: room() < 500 ? 30 : 40,
      place,
    };
  }
  const perBand = Math.min(cycles, room() < 500 ? 2 : 3);
  return {
    across: perBand + 1,
    down: 2 * Math.ceil(cycles / perBand),
    gap: 8,
    label: 18,
    axis: 0,
    place([z]) {
      const index = Math.abs(z) - 1;
      return z === 0 ? [0, 0.5] : [1 + (index % perBand), 2 * Math.floor(index / perBand) + (z < 0 ? 1 : 0)];
    },
  };
}

/**
 * The slices that are copies of the one in focus, itself included.
 * @param {Slices} data
 * @param {number[] | undefined} focus
 */
function twins({ slices }, focus) {
  const own = slices.find(({ at }) => at.join() === focus?.slice(2).join());
  return slices.filter(({ coset }) => coset === own?.coset);
}

/**
 * Pans the close-up to the locked cell, or else to the fullest slice, since the middle ones are often empty. It stays
 * where the user left it as long as that shows something.
 * @param {Scene<Slices>} scene
 * @param {Point[]} active where the active cells are
 * @param {boolean} resized
 */
function aim({ data, state }, active, resized) {
  if (!resized && data === aimedAt) return;
  aimedAt = data;
  const locked = state.lock ? centreOf(state.lock) : undefined;
  if (!resized && (locked ? [locked] : active).some(isInFrame)) return;
  const count = (/** @type {Slice} */ { coset }) => data.cells[coset]?.length ?? 0;
  const middle = { at: [0, 0], coset: "" };
  const fullest = data.slices.reduce((best, slice) => (count(slice) > count(best) ? slice : best), middle);
  const { first, columns, rows } = reach(state);
  const point = locked ?? centreOf([first + (columns >> 1), first + (rows >> 1), ...fullest.at].join());
  if (point) panTo(point, (rows * CLOSE_UP) / 2 + 26);
}

/** @param {Scene<Slices>} scene */
function draw(scene) {
  const { data, state, focus } = scene;
  const extra = data.slices[0].at.length;
  const { first, columns, rows } = reach(state);
  const { across, down, gap, label, axis, place } = arrange(extra, state);
  const tallest = extra === 0 ? headroom() : room() < 500 ? Infinity : Math.max(650, headroom() + 130);
  const close = extra === 2 && state.zoom === "close";
  const side = close
    ? CLOSE_UP
    : Math.min(((room() - axis - 4) / across - gap) / columns, (tallest / down - gap - label) / rows);
  const [stepX, stepY] = [columns * side + gap, rows * side + gap + label];
  const width = close ? Math.max(room(), across * stepX) : room();
  const left = axis + (width - axis - across * stepX + gap) / 2;
  const top = axis + label + 2;
  const bottom = axis + down * stepY;
  const resized = canvas.style.width !== `${width}px`;
  begin(bottom + (room() < 500 ? 56 : 36), width);

  /** @type {Point[]} */
  const active = [];
  const copies = extra ? twins(data, focus) : [];
  for (const slice of data.slices.filter(({ at }) => at.every((c) => Math.abs(c) <= state.cycles))) {
    const [column, row] = place(slice.at);
    const box = { x: left + column * stepX, y: top + row * stepY, width: columns * side, height: rows * side };
    const cell = (/** @type {number[]} */ [x, y]) =>
      square(box.x + (x - first) * side, box.y + (y - first) * side, side);
    if (extra === 0) {
      for (const i of range(0, columns * rows - 1)) {
        tile(cell([first + (i % columns), first + Math.floor(i / columns)]), { fill: colour.empty });
      }
    } else rectangle(box, { fill: colour.empty, radius: gap * 0.8 });
    if (copies.includes(slice))
      rectangle(box, { fill: colour.orange, alpha: 0.12, stroke: colour.orange, line: 1.5, radius: gap * 0.8 });

    const near = focus && slice.at.every((c, i) => Math.abs(c - focus[i + 2]) <= 1);
    const beside = (/** @type {number[]} */ [x, y]) =>
      near && Math.abs(x - focus[0]) <= 1 && Math.abs(y - focus[1]) <= 1;
    for (const at of data.cells[slice.coset] ?? []) {
      tile(cell(at), { fill: beside(at) ? colour.blue : colour.accent });
      active.push(cell(at));
    }
    if (near) {
      const { x, y } = cell(focus);
      rectangle(square(x - side, y - side, 3 * side), {
        fill: colour.blue,
        alpha: side < 6 ? 0.4 : 0.22,
        stroke: colour.blue,
        line: 1.25,
        radius: side / 8,
      });
      if (slice.at.join() === focus.slice(2).join())
        tile(cell(focus), { stroke: colour.ink, line: Math.min(2.5, side / 2) });
    }
    target(box, (x, y) => [x + first, y + first, ...slice.at], columns, rows);

    const size = room() < 500 ? 11 : 12;
    const zero = (/** @type {string} */ name) => (room() < 500 ? "0" : `${name} = 0`);
    if (extra === 1) text(`z = ${slice.at[0]}`, box.x + 2, box.y - 9, { align: "left" });
    if (close) text(`z = ${slice.at[0]}, w = ${slice.at[1]}`, box.x + 2, box.y - 9, { align: "left" });
    if (axis && row === 0) text(slice.at[0] || zero("z"), box.x + box.width / 2, top - 12, { size });
    if (axis && column === 0)
      text(slice.at[1] || zero("w"), left - 3, box.y + box.height / 2, { align: "right", size });
  }
  if (axis && room() < 500) text("w \\ z", 0, top - 12, { align: "left", size: 11 });
  /** @type {[string, string][]} */
  const entries = [
    [colour.accent, "Active"],
    [colour.blue, `The ${3 ** (extra + 2) - 1} neighbours`],
    [colour.orange, extra === 1 ? "Mirrored slices" : "Twin slices"],
  ];
  key(entries.slice(0, extra ? 3 : 2), bottom + 24);
  if (close) aim(scene, active, resized);
}

/**
 * The cube's neighbourhood, magnified: a 3 by 3 square for each slice that it touches.
 * @param {boolean[]} box
 */
function magnified(box) {
  const cubes = box.map((on, i) => el("i", { class: `${on ? "on" : ""} ${i === box.length >> 1 ? "self" : ""}` }));
  const squares = range(0, box.length / 9 - 1).map((i) => el("div", {}, ...cubes.slice(9 * i, 9 * i + 9)));
  return el("div", { class: "box", "aria-hidden": "true" }, ...squares);
}

/**
 * @param {number} d
 * @param {string} title
 * @param {View<Slices, Cube>["hint"]} hint
 * @returns {View<Slices, Cube>}
 */
function life(d, title, hint) {
  return {
    id: `life${d}`,
    tab: `${d}D`,
    title,
    hint,
    terms: d === 2 ? ["Cycle", "Population", "Neighbours"] : ["Cycle", "Population", "Neighbours", "Slice", "Coset"],
    controls: d === 4 ? ["time", "zoom"] : ["time"],
    idle: `Point at or tap a cell to see its ${3 ** d - 1} neighbours, and what becomes of it.`,
    question: ({ seed, rule, t }) => address("slices", { seed, rule, t, d }),
    knows: (_, focus) => focus.length === d,
    draw,
    totals: ({ data }) => ({ Population: data.population, ...(d > 2 && { Cosets: data.cosets }) }),
    detail: ({ seed, rule, t }, focus) => address("cube", { seed, rule, t, d, cell: focus.join() }),
    describe({ data }, focus, { box, active, neighbours, next }) {
      const fate = active ? (next ? "stays active" : "dies") : next ? "is born" : "stays inactive";
      const count = bold(`${neighbours} of ${box.length - 1}`);
      const others = twins(data, focus).filter(({ at }) => at.join() !== focus.slice(2).join());
      const copies = others.length
        ? `Its slice equals ${others.map(({ at }) => (d === 3 ? `z = ${at[0]}`.replace("-", "−") : tuple(at).replace(" ", "\u00a0"))).join(", ")}.`
        : "Its slice has no twin.";
      return [
        `Cell ${tuple(focus)}`,
        magnified(box),
        el("p", {}, `${active ? "Active" : "Inactive"}, with `, count, " neighbours active, so it ", bold(fate), "."),
        ...(d > 2 ? [el("p", {}, copies)] : []),
      ];
    },
  };
}

export const life2 = life(
  2,
  "Life in the plane",
  ({ rule }) =>
    "Conway Cubes is the Game of Life in any number of dimensions. It starts from a flat pattern of active cells, " +
    `the seed. In each step, or cycle, every cell counts the 8 around it. ${ruleInWords(rule)} Press play, then ` +
    "Next to give the same seed a third dimension.",
);
export const life3 = life(
  3,
  "Three dimensions, in slices",
  () =>
    "Space is drawn as slices: one flat plane for each height z. The seed lies in z = 0 and spreads a slice each " +
    "cycle. Slices z and −z are always equal, so half of the work is enough. Such a family of equal slices is a coset.",
);
export const life4 = life(
  4,
  "Four dimensions, a grid of slices",
  () =>
    "Each small square is the whole plane for one z (across) and w (down). Besides the two mirrors, look for the diagonal: swapping z and w changes nothing, so a slice has up to seven twins: the rest of its coset.",
);

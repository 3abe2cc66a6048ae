/** Neighbour weights among the sorted, non-negative slices of 3, 4 and 5 dimensions. */

import { address } from "../api.js";
import { el, table, tuple } from "../dom.js";
import { target } from "../pointer.js";
import { begin, colour, key, pen, rectangle, room, square, text, tile } from "../stage.js";

/** @import { Box } from "../stage.js" */
/** @import { Scene, View } from "../view.js" */
/** @typedef {{point: number[], forward: number, reverse: number, forwardMoves: number[][], reverseMoves: number[][]}} Neighbour */
/** @typedef {Record<string, Neighbour[]>} Wedge the neighbours of each point */

/** The coordinates 0 to 6. */
const SPAN = 7;
const DIRECTIONS = /** @type {const} */ (["forward", "reverse"]);

/** @param {"forward" | "reverse"} direction */
const hue = (direction) => (direction === "forward" ? colour.orange : colour.blue);

/** @param {Wedge} wedge */
const points = (wedge) => Object.keys(wedge).map((name) => name.split(",").map(Number));

/**
 * Draws a slice as an empty tile that can be pointed at, and returns its weights if it is a neighbour.
 * @param {Scene<Wedge>} scene
 * @param {number[]} point
 * @param {Box} box
 */
function slice({ data, focus = [] }, point, box) {
  tile(box, { fill: colour.empty });
  if (point.join() === focus.join()) tile(box, { stroke: colour.ink });
  target(box, () => point);
  return data[focus.join()].find((neighbour) => neighbour.point.join() === point.join());
}

/**
 * An arrowhead at the edge of a tile, for a step in z (across) and w (down).
 * @param {Box} box
 * @param {number[]} move
 */
function arrow({ x, y, width }, [dz, dw = 0]) {
  const size = Math.max(3, width / 13);
  const distance = width * (dz && dw ? 0.3 : 0.33);
  pen.save();
  pen.translate(x + width / 2 + dz * distance, y + width / 2 + dw * distance);
  pen.rotate(Math.atan2(dw, dz));
  pen.beginPath();
  pen.moveTo(size, 0);
  pen.lineTo(-size * 0.7, size);
  pen.lineTo(-size * 0.7, -size);
  pen.fill();
  pen.restore();
}

/**
 * One panel for each direction: a row in 3D and a triangle in 4D.
 * @param {Scene<Wedge>} scene
 */
function drawPanels(scene) {
  const flat = points(scene.data)[0].length === 1;
  const abreast = !flat && room() > 560;
  const axis = flat ? 2 : 40;
  const side = Math.min(104, ((abreast ? room() / 2 - 10 : room()) - axis - 2) / SPAN);
  const height = (flat ? 1 : SPAN) * side + 84;
  begin((abreast ? 1 : 2) * height);
  DIRECTIONS.forEach((direction, panel) => {
    const left = abreast ? (panel * room()) / 2 : 0;
    const top = (abreast ? 0 : panel * height) + 48;
    const meaning =
      direction === "forward" ? "How often the chosen slice counts each" : "How often each counts the chosen slice";
    text(panel ? "Reverse" : "Forward", left, top - 38, { align: "left", fill: hue(direction), size: 14, weight: 700 });
    text(meaning, left, top - 19, { align: "left" });
    for (const point of points(scene.data)) {
      const [z, w = 0] = point;
      const box = square(left + axis + z * side, top + w * side, side);
      const [x, y] = [box.x + side / 2, box.y + side / 2];
      const neighbour = slice(scene, point, box);
      if (neighbour) {
        tile(box, { fill: hue(direction), alpha: 0.18 });
        text(neighbour[direction], x, y + 1, { fill: hue(direction), size: Math.max(15, side * 0.3), weight: 700 });
        neighbour[`${direction}Moves`].forEach((move) => arrow(box, move));
      }
      if (flat || w === SPAN - 1) text(flat || z === 0 ? `z = ${z}` : z, x, box.y + side + 12);
      if (!flat && z === 0) text(w || "w = 0", box.x - 5, y, { align: "right" });
    }
  });
}

/**
 * A triangle of (z, w) for each q, with both weights in each tile.
 * @param {Scene<Wedge>} scene
 */
function drawLayers(scene) {
  const width = room();
  const side = width < 500 ? (width - 72) / SPAN : Math.min(54, (width - 180) / 15);
  // The triangles flow like words, each as wide as its q allows.
  const origins = [];
  let [x, y] = [0, 0];
  for (let q = 0; q < SPAN; q++) {
    if (x + 34 + (q + 1) * side > width) [x, y] = [0, y + q * side + 54];
    origins.push({ x: x + 34, y: y + 24 });
    x += (q + 1) * side + 36;
  }
  const bottom = y + SPAN * side + 54;
  begin(bottom + (width < 500 ? 44 : 24));
  for (const point of points(scene.data)) {
    const [z, w, q] = point;
    const box = square(origins[q].x + z * side, origins[q].y + w * side, side);
    const neighbour = slice(scene, point, box);
    DIRECTIONS.forEach((direction, half) => {
      if (!neighbour) return;
      const badge = {
        x: box.x + side * (0.1 + 0.41 * half),
        y: box.y + side * 0.26,
        width: side * 0.39,
        height: side * 0.48,
      };
      rectangle(badge, { fill: hue(direction), radius: half ? [0, 5, 5, 0] : [5, 0, 0, 5] });
      text(neighbour[direction], badge.x + badge.width / 2, box.y + side / 2 + 1, {
        fill: colour.card,
        size: Math.max(11, side * 0.28),
        weight: 700,
      });
    });
    if (w === 0) text(`q = ${q}`, box.x + 2, box.y - 12, { align: "left", fill: colour.ink, size: 13, weight: 700 });
    if (w === q) text(z || "z=0", box.x + side / 2, box.y + side + 10, { size: 11 });
    if (z === 0) text(w || "w=0", box.x - 4, box.y + side / 2, { align: "right", size: 11 });
  }
  key(
    [
      [colour.orange, "Forward weight (left)"],
      [colour.blue, "Reverse weight (right)"],
    ],
    bottom + 10,
  );
}

/**
 * @param {number[]} example
 * @param {string} title
 * @param {string} hint
 * @returns {View<Wedge, undefined>}
 */
function weights(example, title, hint) {
  const d = example.length + 2;
  return {
    id: `weights${d}`,
    tab: `${d}D weights`,
    title,
    hint: () => hint,
    terms: ["Slice", "Coset", "Weight"],
    controls: [],
    idle: "",
    example,
    question: () => address("weights", { d }),
    knows: (wedge, focus) => focus.join() in wedge,
    draw: d === 5 ? drawLayers : drawPanels,
    totals({ data, focus = example }) {
      const near = data[focus.join()];
      const [forward, reverse] = DIRECTIONS.map((way) => near.reduce((sum, neighbour) => sum + neighbour[way], 0));
      return { "Neighbouring cosets": near.length, "Forward sum": forward, "Reverse sum": reverse };
    },
    describe({ data }, focus) {
      const rows = data[focus.join()].map(({ point, forward, reverse }) => [tuple(point), `${forward}`, `${reverse}`]);
      const beyond = focus.includes(SPAN - 1) ? [el("p", {}, `Slices with a ${SPAN} lie outside the picture.`)] : [];
      return [`Slice ${tuple(focus)}`, table(["Neighbour", "Forward", "Reverse"], rows), ...beyond];
    },
  };
}

export const weights3 = weights(
  [1],
  "Folding at the mirror",
  "Keep only z ≥ 0, and slice 1 stands in for −1 too, so slice 0 must count it twice: that count is a weight. An arrowhead shows each step that the counting slice takes to find its neighbour.",
);
export const weights4 = weights(
  [2, 3],
  "Weights on the wedge",
  "One slice of each coset is enough, so only the wedge 0 ≤ z ≤ w is kept, and a step out of it folds back in. Each arrowhead is one step taken by the counting slice; next to the diagonal, a slice is its own neighbour.",
);
export const weights5 = weights(
  [1, 3, 4],
  "Weights in five dimensions",
  "The fifth coordinate is q, and the slices kept are 0 ≤ z ≤ w ≤ q: one triangle for each q. Forward and reverse always mark the same slices, but only the forward weights always add up to 26.",
);

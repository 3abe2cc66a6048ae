/** The grid on which the seed is painted, by mouse, touch or keyboard. */

import { byId, clamp, el, range } from "./dom.js";
import { edit, offcuts } from "./history.js";
import { ARROWS } from "./pointer.js";
import { state } from "./state.js";

/** How far a finger may move, in pixels, and still tap. */
const TAP_SLOP = 10;

const grid = byId("cells");
const rows = () => state.seed.split("-");
const isActive = (/** @type {number[]} */ [x, y]) => rows()[y]?.[x] === "o";

/** The width and the height of the grid. */
export const size = () => [grid.children[0].children.length, grid.children.length];

/**
 * The seed with a new size and some cells painted. Cells outside that size become its offcuts.
 * @param {number[]} sides
 * @param {number[][]} painted
 * @param {"o" | "."} ink
 */
function reworked([width, height], painted = [], ink = "o") {
  const cells = new Set(offcuts());
  rows().forEach((row, y) => [...row].forEach((cell, x) => cell === "o" && cells.add(`${x},${y}`)));
  for (const cell of painted) cells[ink === "o" ? "add" : "delete"](cell.join());
  // What the grid takes is deleted from the set, which leaves the offcuts.
  const row = (/** @type {number} */ y) => range(0, width - 1).map((x) => (cells.delete(`${x},${y}`) ? "o" : "."));
  const lines = range(0, height - 1).map((y) => row(y).join(""));
  return { seed: lines.join("-"), offcuts: [...cells].sort() };
}

/** @param {number[]} sides the width and the height */
export const resize = (sides) => edit(reworked(sides));

export function clear() {
  const [width, height] = size();
  edit({ seed: Array(height).fill(".".repeat(width)).join("-"), offcuts: [] });
}

/**
 * Flips a cell.
 * @param {number[]} cell
 * @returns {(cells: number[][]) => void} paints more cells with what it became, in the same edit
 */
function flip(cell) {
  const ink = isActive(cell) ? "." : "o";
  const amend = edit(reworked(size(), [cell], ink));
  return (cells) => amend(reworked(size(), cells, ink));
}

/**
 * The cell under the pointer, which may lie outside the grid.
 * @param {PointerEvent} event
 */
function cellAt({ clientX, clientY }) {
  const box = grid.getBoundingClientRect();
  const [width, height] = size();
  return [((clientX - box.x) / box.width) * width, ((clientY - box.y) / box.height) * height].map(Math.floor);
}

/**
 * The cells of the grid on a straight line. A quick drag reports only a few of the points that it passes.
 * @param {number[]} from
 * @param {number[]} to
 */
function line(from, to) {
  const steps = Math.max(1, ...from.map((start, axis) => Math.abs(to[axis] - start)));
  return range(0, steps)
    .map((step) => from.map((start, axis) => Math.round(start + ((to[axis] - start) * step) / steps)))
    .filter((cell) => cell.every((c, axis) => c >= 0 && c < size()[axis]));
}

/** A stroke paints whatever its first cell became, and is undone as one. */
function listenToPointer() {
  /** @type {{start: PointerEvent, last: number[], paint?: ReturnType<typeof flip>} | undefined} */
  let stroke;
  const extend = (/** @type {PointerEvent} */ event) => {
    if (stroke?.start.pointerId !== event.pointerId) return;
    const across = Math.abs(event.clientX - stroke.start.clientX);
    const down = Math.abs(event.clientY - stroke.start.clientY);
    // A finger paints only once it is clear that it does not scroll: it has tapped, or set off sideways.
    const tapped = event.type === "pointerup" && Math.hypot(across, down) <= TAP_SLOP;
    if (event.pointerType !== "touch" || tapped || across > Math.max(TAP_SLOP, 2 * down)) {
      stroke.paint ??= flip(stroke.last);
    }
    if (!stroke.paint || (tapped && event.pointerType === "touch")) return;
    stroke.paint(line(stroke.last, cellAt(event)));
    stroke.last = cellAt(event);
  };
  grid.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    stroke = { start: event, last: cellAt(event).map((c, axis) => clamp(c, 0, size()[axis] - 1)) };
    grid.setPointerCapture(event.pointerId);
    extend(event);
  });
  grid.addEventListener("pointermove", extend);
  grid.addEventListener("pointerup", (event) => {
    extend(event);
    stroke = undefined;
  });
  grid.addEventListener("pointercancel", () => (stroke = undefined));
}

/**
 * @param {EventTarget | null} node
 * @returns {node is HTMLElement}
 */
const isCell = (node) => node instanceof HTMLElement && node.role === "gridcell";

function listenToKeys() {
  grid.addEventListener("focusin", (event) => {
    grid.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    if (isCell(event.target)) event.target.tabIndex = 0;
  });
  grid.addEventListener("keydown", (event) => {
    if (!isCell(event.target)) return;
    const [x, y] = [Number(event.target.dataset.x), Number(event.target.dataset.y)];
    const direction = ARROWS[event.key];
    if (direction) {
      const next = grid.children[y + direction[1]]?.children[x + direction[0]];
      if (isCell(next)) next.focus();
    } else if (event.key === " " || event.key === "Enter") flip([x, y]);
    else return;
    event.preventDefault();
  });
}

export function startGrid() {
  listenToPointer();
  listenToKeys();
}

/** @param {number} maxSide */
export function showGrid(maxSide) {
  const seed = rows().slice(0, maxSide);
  const [width, height] = [clamp(seed[0].length, 1, maxSide), seed.length];
  if (grid.children.length !== height || grid.children[0].children.length !== width) {
    const cell = (/** @type {number} */ x, /** @type {number} */ y) =>
      el("div", { role: "gridcell", tabindex: x + y ? "-1" : "0", "data-x": `${x}`, "data-y": `${y}` });
    grid.replaceChildren(
      ...seed.map((_, y) => el("div", { role: "row" }, ...range(0, width - 1).map((x) => cell(x, y)))),
    );
    grid.style.setProperty("--columns", `${width}`);
    grid.style.setProperty("--aspect", `${width / height}`);
    grid.style.setProperty("--gap", Math.max(width, height) > 14 ? "1px" : "3px");
  }
  seed.forEach((row, y) =>
    [...grid.children[y].children].forEach((cell, x) => (cell.ariaSelected = `${row[x] === "o"}`)),
  );
}

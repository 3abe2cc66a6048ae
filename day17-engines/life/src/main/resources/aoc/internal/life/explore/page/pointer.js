/**
 * Finds what the user points at. While it draws, a view declares grids of targets, each named by a few numbers.
 * Mouse, touch and keyboard then work alike in every view: an arrow key goes to the next target that way.
 */

import { canvas } from "./stage.js";

/** @import { Box } from "./stage.js" */
/** @typedef {{box: Box, name: (column: number, row: number) => number[], columns: number, rows: number}} Grid */

/** @type {Grid[]} */
let grids = [];

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function clearTargets() {
  grids = [];
}

/**
 * @param {Box} box
 * @param {Grid["name"]} name
 */
export function target(box, name, columns = 1, rows = 1) {
  grids.push({ box, name, columns, rows });
}

/**
 * @param {number} x
 * @param {number} y
 */
function nameAt(x, y) {
  for (const { box, name, columns, rows } of grids) {
    const across = (x - box.x) / box.width;
    const down = (y - box.y) / box.height;
    if (across >= 0 && across < 1 && down >= 0 && down < 1) {
      return name(Math.floor(across * columns), Math.floor(down * rows)).join();
    }
  }
  return "";
}

/**
 * Where a target is on the canvas, if it is there.
 * @param {string} wanted
 */
export function centreOf(wanted) {
  for (const { box, name, columns, rows } of grids) {
    for (let i = 0; i < columns * rows; i++) {
      const [column, row] = [i % columns, Math.floor(i / columns)];
      if (name(column, row).join() === wanted) {
        return { x: box.x + ((column + 0.5) * box.width) / columns, y: box.y + ((row + 0.5) * box.height) / rows };
      }
    }
  }
  return undefined;
}

/**
 * @param {string} from
 * @param {[number, number]} direction
 */
function step(from, [dx, dy]) {
  const start = centreOf(from);
  if (!start) {
    const middle = grids[grids.length >> 1];
    return middle ? middle.name(middle.columns >> 1, middle.rows >> 1).join() : "";
  }
  const { clientWidth, clientHeight } = canvas;
  for (let { x, y } = start; x >= 0 && y >= 0 && x < clientWidth && y < clientHeight; x += dx / 2, y += dy / 2) {
    const name = nameAt(x, y);
    if (name && name !== from) return name;
  }
  return from;
}

/**
 * @param {object} actions
 * @param {() => string} actions.current the target in focus
 * @param {(name: string) => void} actions.hover
 * @param {(name: string) => void} actions.move goes there, and takes any lock along
 * @param {(name: string) => void} actions.toggle locks the target, or lets go
 */
export function listen({ current, hover, move, toggle }) {
  canvas.addEventListener("pointermove", (event) => hover(nameAt(event.offsetX, event.offsetY)));
  canvas.addEventListener("pointerleave", () => hover(""));
  canvas.addEventListener("click", (event) => toggle(nameAt(event.offsetX, event.offsetY)));
  canvas.addEventListener("keydown", (event) => {
    const direction = ARROWS[event.key];
    if (direction) move(step(current(), direction));
    else if (event.key === "Enter" || event.key === " ") toggle(current());
    else if (event.key === "Escape") toggle("");
    else return;
    event.preventDefault();
  });
}

/**
 * Finds what the user points at. While it draws, a view declares grids of targets, each named by a few numbers.
 * Mouse, touch and keyboard then work alike in every view: an arrow key goes to the next target that way.
 */

import { scrollToShow } from "./scroll.js";
import { canvas } from "./stage.js";

/** @import { Box } from "./stage.js" */
/** @typedef {{box: Box, name: (column: number, row: number) => number[], columns: number, rows: number, spare?: "pointer" | "keys" | "both"}} Grid */

/** @type {Grid[]} */
let grids = [];

/** The index of the grid that was pointed at last. A name may be in several, and the keys go on from this one. */
let lastGrid = 0;

/** A target, and how far down the window it was before the picture changed. @type {{name: string, top: number} | undefined} */
let pinned;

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
 * More room in which to find a target: for the pointer, the arrow keys or both. The keys never start from there.
 * @param {Box} box
 * @param {number[]} name
 * @param {Grid["spare"]} spare
 */
export function spareTarget(box, name, spare = "both") {
  grids.push({ box, name: () => name, columns: 1, rows: 1, spare });
}

/**
 * @param {number} x
 * @param {number} y
 * @param {"pointer" | "keys"} seeker
 */
function targetAt(x, y, seeker) {
  for (const [grid, { box, name, columns, rows, spare }] of grids.entries()) {
    if (spare && spare !== "both" && spare !== seeker) continue;
    const across = (x - box.x) / box.width;
    const down = (y - box.y) / box.height;
    if (across >= 0 && across < 1 && down >= 0 && down < 1) {
      return { grid, name: name(Math.floor(across * columns), Math.floor(down * rows)).join() };
    }
  }
  return undefined;
}

/** @param {MouseEvent} event */
function pointedAt({ offsetX, offsetY }) {
  const found = targetAt(offsetX, offsetY, "pointer");
  lastGrid = found?.grid ?? lastGrid;
  return found?.name ?? "";
}

/**
 * Where a target is on the canvas, if it is there.
 * @param {string} wanted
 */
export function centreOf(wanted) {
  for (const { box, name, columns, rows, spare } of [...grids.slice(lastGrid, lastGrid + 1), ...grids]) {
    for (let i = 0; !spare && i < columns * rows; i++) {
      const [column, row] = [i % columns, Math.floor(i / columns)];
      if (name(column, row).join() === wanted) {
        return { x: box.x + ((column + 0.5) * box.width) / columns, y: box.y + ((row + 0.5) * box.height) / rows };
      }
    }
  }
  return undefined;
}

/** @param {string} name */
export function reveal(name) {
  const centre = centreOf(name);
  if (centre) scrollToShow(centre);
}

/** @param {string} name */
function pin(name) {
  const centre = centreOf(name);
  pinned = centre && { name, top: canvas.getBoundingClientRect().top + centre.y };
}

/** After a key has changed the picture, scrolls its target back to where it was in the window. */
export function holdPinned() {
  const centre = pinned && centreOf(pinned.name);
  if (pinned && centre) scrollBy(0, canvas.getBoundingClientRect().top + centre.y - pinned.top);
  pinned = undefined;
}

/**
 * @param {string} from
 * @param {[number, number]} direction
 */
function step(from, [dx, dy]) {
  const start = centreOf(from);
  if (!start) {
    const starts = grids.filter(({ spare }) => !spare);
    const middle = starts[starts.length >> 1];
    return middle ? middle.name(middle.columns >> 1, middle.rows >> 1).join() : "";
  }
  const { clientWidth, clientHeight } = canvas;
  for (let { x, y } = start; x >= 0 && y >= 0 && x < clientWidth && y < clientHeight; x += dx / 2, y += dy / 2) {
    const found = targetAt(x, y, "keys");
    if (found && found.name !== from) {
      lastGrid = found.grid;
      return found.name;
    }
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
  canvas.addEventListener("pointermove", (event) => event.pointerType === "touch" || hover(pointedAt(event)));
  // The page scrolls to follow the keys, which may take the canvas from under a resting mouse.
  canvas.addEventListener("pointerleave", () => canvas.matches(":focus-visible") || hover(""));
  canvas.addEventListener("click", (event) => toggle(pointedAt(event)));
  canvas.addEventListener("keydown", (event) => {
    const direction = ARROWS[event.key];
    if (direction && !event.altKey && !event.metaKey) {
      const name = step(current(), direction);
      reveal(name);
      pin(name);
      move(name);
    } else if (event.key === "Enter" || event.key === " ") {
      pin(current());
      toggle(current());
    } else if (event.key === "Escape") toggle("");
    else return;
    event.preventDefault();
  });
}

/** The seed drawer: a grid to paint on, presets, and patterns that the server reads. */

import { address, Latest } from "./api.js";
import { byId, clamp, el, field, range, say } from "./dom.js";
import { ARROWS } from "./pointer.js";
import { onChange, state, update } from "./state.js";

/** @typedef {{name: string, seed: string}} Preset */

const grid = byId("cells");
const loads = new Latest();
const rows = () => state.seed.split("-");

/**
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => boolean} isActive
 */
function setSeed(width, height, isActive) {
  const row = (/** @type {number} */ y) => range(0, width - 1).map((x) => (isActive(x, y) ? "o" : "."));
  choose({
    seed: range(0, height - 1)
      .map((y) => row(y).join(""))
      .join("-"),
  });
}

/** @param {{seed: string, rule?: string}} choice */
function choose(choice) {
  loads.cancel();
  say("seed-problem", "");
  update(choice);
}

/**
 * @param {Element | null} cell
 * @param {boolean} active
 */
function paint(cell, active) {
  if (!isCell(cell) || isOn(cell) === active) return;
  const [column, row] = position(cell);
  const old = rows();
  setSeed(old[0].length, old.length, (x, y) => (x === column && y === row ? active : old[y][x] === "o"));
}

/**
 * @param {EventTarget | null} node
 * @returns {node is HTMLElement}
 */
const isCell = (node) => node instanceof HTMLElement && node.role === "gridcell";
const isOn = (/** @type {Element} */ cell) => cell.ariaSelected === "true";
const position = (/** @type {HTMLElement} */ cell) => [Number(cell.dataset.x), Number(cell.dataset.y)];

function listenToGrid() {
  // A stroke paints whatever its first cell became.
  let ink = true;
  grid.addEventListener("pointerdown", (event) => {
    ink = !(isCell(event.target) && isOn(event.target));
    grid.setPointerCapture(event.pointerId);
    paint(document.elementFromPoint(event.clientX, event.clientY), ink);
  });
  grid.addEventListener("pointermove", (event) => {
    if (grid.hasPointerCapture(event.pointerId)) paint(document.elementFromPoint(event.clientX, event.clientY), ink);
  });
  grid.addEventListener("focusin", (event) => {
    grid.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    if (isCell(event.target)) event.target.tabIndex = 0;
  });
  grid.addEventListener("keydown", (event) => {
    if (!isCell(event.target)) return;
    const [x, y] = position(event.target);
    const direction = ARROWS[event.key];
    if (direction) {
      const next = grid.children[y + direction[1]]?.children[x + direction[0]];
      if (isCell(next)) next.focus();
    } else if (event.key === " " || event.key === "Enter") paint(event.target, !isOn(event.target));
    else return;
    event.preventDefault();
  });
}

/** @param {number} maxSide */
function show(maxSide) {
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
    field("width").valueAsNumber = width;
    field("height").valueAsNumber = height;
  }
  seed.forEach((row, y) =>
    [...grid.children[y].children].forEach((cell, x) => (cell.ariaSelected = `${row[x] === "o"}`)),
  );
  byId("seed-size").textContent = `${width} × ${height}`;
  for (const button of byId("presets").querySelectorAll("button"))
    button.ariaPressed = `${button.value === state.seed}`;
}

/** @param {Preset} preset */
function presetButton({ name, seed }) {
  const lines = seed.split("-");
  const dots = lines.flatMap((row, y) => [...row].map((cell, x) => (cell === "o" ? `M${x} ${y}h.86v.86h-.86z` : "")));
  const [picture, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  picture.setAttribute("viewBox", `0 0 ${lines[0].length} ${lines.length}`);
  path.setAttribute("d", dots.join(""));
  picture.append(path);
  const button = el("button", { value: seed }, picture, name);
  button.addEventListener("click", () => choose({ seed }));
  return button;
}

/** @param {{presets: Preset[], maxSide: number}} setup */
export function startDrawer({ presets, maxSide }) {
  byId("presets").append(...presets.map(presetButton));
  byId("drawer").toggleAttribute("open", matchMedia("(width >= 760px)").matches);
  listenToGrid();

  const sides = [field("width"), field("height")];
  for (const side of sides) {
    side.max = `${maxSide}`;
    side.addEventListener("change", () => {
      const old = rows();
      const [width, height] = [old[0].length, old.length].map(
        (was, i) => (sides[i].valueAsNumber = clamp(Math.round(sides[i].valueAsNumber) || was, 1, maxSide)),
      );
      setSeed(width, height, (x, y) => old[y]?.[x] === "o");
    });
  }
  byId("clear").addEventListener("click", () => setSeed(sides[0].valueAsNumber, sides[1].valueAsNumber, () => false));

  const refused = (/** @type {string} */ sentence) => say("seed-problem", sentence);
  const usePasted = () => loads.ask(address("parse"), choose, refused, field("paste").value);
  byId("use-pasted").addEventListener("click", usePasted);
  byId("paste").addEventListener("paste", () => setTimeout(usePasted));
  byId("use-stored").addEventListener("click", () => loads.ask(address("stored"), choose, refused));
  onChange(() => show(maxSide));
}

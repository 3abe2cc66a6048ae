/** The seed drawer: the grid's size, presets, patterns that the server reads, the rule and the last cycle. */

import { address, Latest } from "./api.js";
import { byId, el, field, fill } from "./dom.js";
import { edit, startEdits } from "./edits.js";
import { clear, resize, showGrid, size, startGrid } from "./grid.js";
import { within } from "./limits.js";
import { notify, refusal, refuse } from "./messages.js";
import { MAX_CYCLES, onChange, state, update } from "./state.js";

/** @typedef {{name: string, seed: string}} Preset */

const loads = new Latest();
const rules = new Latest();

/** Whether the rule's field holds a text that was refused. */
let ruleRefused = false;
let shownSeed = "";

/** @param {number} maxSide */
function show(maxSide) {
  // A pattern that is still being read must not replace a seed that was chosen since.
  if (state.seed !== shownSeed) loads.cancel();
  shownSeed = state.seed;
  showGrid(maxSide);
  const [width, height] = size();
  fill("width", width);
  fill("height", height);
  fill("cycles", state.cycles);
  fill("rule", state.rule);
  if (ruleRefused && !refusal()) {
    field("rule").value = state.rule;
    ruleRefused = false;
  }
  byId("seed-size").textContent = `${width} × ${height}`;
  for (const button of byId("presets").querySelectorAll("button"))
    button.ariaPressed = `${button.value === state.seed}`;
}

/**
 * @param {string} id
 * @param {{name: string, max: number, place: import("./messages.js").Place}} about
 * @param {(value: number) => void} apply
 */
function listenToNumber(id, { name, max, place }, apply) {
  const input = field(id);
  input.max = `${max}`;
  input.addEventListener("change", () => {
    const { value, notice } = within(input.value, { name, min: 1, max, otherwise: Number(input.defaultValue) });
    input.valueAsNumber = value;
    apply(value);
    if (notice) notify(place, notice);
  });
}

/**
 * Has the server read a pattern. The rule stays, unless the pattern names its own.
 * @param {"parse" | "stored"} question
 * @param {string} [text]
 */
function load(question, text) {
  const use = (/** @type {{seed: string, rule: string, namesRule: boolean}} */ { seed, rule, namesRule }) => {
    const former = state.rule;
    edit(namesRule ? { seed, rule } : { seed });
    if (state.rule !== former) notify("seed-problem", `This pattern names its rule, so ${former} became ${rule}.`);
  };
  loads.ask(address(question), use, (sentence) => refuse("seed-problem", sentence), text);
}

function useTypedRule() {
  rules.ask(address("rule", { rule: field("rule").value.trim() }), edit, (sentence) => {
    ruleRefused = true;
    refuse("rule-problem", sentence);
  });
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
  button.addEventListener("click", () => edit({ seed }));
  return button;
}

/** @param {{presets: Preset[], maxSide: number}} setup */
export function startDrawer({ presets, maxSide }) {
  byId("presets").append(...presets.map(presetButton));
  byId("drawer").toggleAttribute("open", matchMedia("(width >= 760px)").matches);
  startGrid();
  startEdits();

  const side = /** @type {const} */ ({ max: maxSide, place: "size-problem" });
  listenToNumber("width", { name: "Width", ...side }, (width) => resize([width, size()[1]]));
  listenToNumber("height", { name: "Height", ...side }, (height) => resize([size()[0], height]));
  listenToNumber("cycles", { name: "The last cycle", max: MAX_CYCLES, place: "cycles-problem" }, (cycles) =>
    update({ cycles, t: cycles }),
  );
  byId("clear").addEventListener("click", clear);
  byId("rule").addEventListener("change", useTypedRule);

  const usePasted = () => load("parse", field("paste").value);
  byId("use-pasted").addEventListener("click", usePasted);
  byId("paste").addEventListener("paste", () => {
    // The browser then replaces the old text, and its own undo can bring that back.
    field("paste").select();
    setTimeout(usePasted);
  });
  byId("use-stored").addEventListener("click", () => load("stored"));
  onChange(() => show(maxSide));
}

/** The seed drawer: the grid's size, presets, patterns that the server reads, the rule and the last cycle. */

import { address, Latest } from "./api.js";
import { byId, el, field, fill, onPress, settle } from "./dom.js";
import { clear, resize, showGrid, size, startGrid } from "./grid.js";
import { edit } from "./history.js";
import { within } from "./limits.js";
import { notify, refusal, refuse } from "./messages.js";
import { MAX_CYCLES, onChange, state } from "./state.js";
import { startUndo } from "./undo.js";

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
    settle("rule", state.rule);
    ruleRefused = false;
  }
  byId("seed-size").textContent = `${width} × ${height}`;
  for (const button of byId("presets").querySelectorAll("button"))
    button.ariaPressed = `${button.value === state.seed}`;
}

/**
 * @param {string} id
 * @param {{name: string, max: number}} about
 * @param {(value: number) => void} apply
 */
function listenToNumber(id, { name, max }, apply) {
  const input = field(id);
  input.max = `${max}`;
  input.addEventListener("change", () => {
    const { value, notice } = within(input.value, { name, min: 1, max, otherwise: Number(input.defaultValue) });
    settle(id, value);
    apply(value);
    if (notice) notify(notice, id);
  });
}

/**
 * Has the server read a pattern. The rule stays, unless the pattern names its own.
 * @param {"parse" | "stored"} question
 * @param {string} source the id of the control that it comes from
 * @param {string} [text]
 */
function load(question, source, text) {
  const use = (/** @type {{seed: string, rule: string, namesRule: boolean}} */ { seed, rule, namesRule }) => {
    const former = state.rule;
    if (text === field("paste").value) settle("paste", text);
    edit({ seed, offcuts: [], ...(namesRule && { rule }) });
    if (state.rule !== former) notify(`This pattern names its rule, so ${former} became ${rule}.`, "rule");
  };
  loads.ask(address(question), use, (sentence) => refuse(sentence, source), text);
}

function useTypedRule() {
  const use = (/** @type {{rule: string}} */ { rule }) => {
    settle("rule", rule);
    edit({ rule });
  };
  rules.ask(address("rule", { rule: field("rule").value.trim() }), use, (sentence) => {
    ruleRefused = true;
    refuse(sentence, "rule");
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
  button.addEventListener("click", () => edit({ seed, offcuts: [] }));
  return button;
}

/** @param {{presets: Preset[], maxSide: number}} setup */
export function startDrawer({ presets, maxSide }) {
  byId("presets").append(...presets.map(presetButton));
  byId("drawer").toggleAttribute("open", matchMedia("(width >= 760px)").matches);
  startGrid();
  startUndo();

  listenToNumber("width", { name: "Width", max: maxSide }, (width) => resize([width, size()[1]]));
  listenToNumber("height", { name: "Height", max: maxSide }, (height) => resize([size()[0], height]));
  listenToNumber("cycles", { name: "The last cycle", max: MAX_CYCLES }, (cycles) => edit({ cycles }));
  onPress("clear", clear);
  byId("rule").addEventListener("change", useTypedRule);

  const usePasted = () => load("parse", "paste", field("paste").value);
  onPress("use-pasted", usePasted);
  byId("paste").addEventListener("paste", () => {
    // The browser then replaces the old text.
    field("paste").select();
    setTimeout(usePasted);
  });
  onPress("use-stored", () => load("stored", "use-stored"));
  onChange(() => show(maxSide));
}

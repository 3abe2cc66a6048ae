/** Changes to the seed and the rule. These are the user's work, so each can be undone and redone. */

import { byId, buttonById } from "./dom.js";
import { state, visit } from "./state.js";

/** @typedef {{seed: string, rule: string}} Work */

/** @type {Work[]} */
const past = [];
/** @type {Work[]} */
const future = [];

/** @returns {Work} */
const present = () => ({ seed: state.seed, rule: state.rule });
const isPresent = (/** @type {Work} */ { seed, rule }) => seed === state.seed && rule === state.rule;

/** @param {Partial<Work>} changes */
export function edit(changes) {
  if (!isPresent({ ...present(), ...changes })) {
    past.push(present());
    future.length = 0;
  }
  visit(changes);
  showButtons();
}

/**
 * @param {Work[]} from
 * @param {Work[]} to
 */
function travel(from, to) {
  let work = from.pop();
  // The browser's Back may have undone some steps already.
  while (work && isPresent(work)) work = from.pop();
  if (work) {
    to.push(present());
    visit(work);
  }
  showButtons();
}

const undo = () => travel(past, future);
const redo = () => travel(future, past);

function showButtons() {
  buttonById("undo").disabled = past.length === 0;
  buttonById("redo").disabled = future.length === 0;
}

export function startEdits() {
  byId("undo").addEventListener("click", undo);
  byId("redo").addEventListener("click", redo);
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("textarea, input:not([type=range])");
    if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)();
  });
  showButtons();
}

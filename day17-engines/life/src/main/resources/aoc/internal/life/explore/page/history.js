/**
 * The one history of the user's work. Each edit is a step that knows the step before it, and no step is ever dropped.
 * Undo and Redo walk along the steps. An entry of the browser's history only names a step, so Back and Forward land on
 * one too, and Undo goes on from there:
 *
 *     paint a, b, c    start ─ a ─ b ─ [c]
 *     Back, Back       start ─ [a] ─ b ─ c
 *     Undo             [start] ─ a ─ b ─ c
 */

import { link, readLink } from "./links.js";
import { notify } from "./messages.js";
import { onChange, state, update } from "./state.js";

/** @import { State } from "./state.js" */
/**
 * @typedef {object} Work
 * @property {string} seed
 * @property {string} rule
 * @property {number} cycles
 * @property {string} point
 * @property {string[]} offcuts the active cells, as "x,y", that a smaller size cut off. They return when it grows.
 */
/** @typedef {{id: string, work: Work, previous?: string, next?: string}} Step */

/** Safari throws if the history is rewritten a hundred times in ten seconds, as a slider would. */
const URL_DELAY_MILLIS = 150;

/** They outlive a reload, as the browser's entries do. @type {Map<string | undefined, Step>} */
const steps = new Map(JSON.parse(sessionStorage.getItem("steps") ?? "[]"));

/** @type {Step} */
let present;
let urlTimer = 0;

export const offcuts = () => present.work.offcuts;
export const canUndo = () => present.previous !== undefined;
export const canRedo = () => present.next !== undefined;
export const undo = () => go(steps.get(present.previous) ?? present);
export const redo = () => go(steps.get(present.next) ?? present);

/**
 * A change of view, which Back returns from and Undo passes over.
 * @param {Partial<State>} changes
 */
export const visit = (changes) => go(present, changes);

/** A function that returns to what is shown now. */
export function bookmark() {
  const [step, shown] = [present, state];
  return () => go(step, shown);
}

/**
 * Takes a step.
 * @param {Partial<Work>} changes
 * @returns {(more: Partial<Work>) => void} adds to that step while it is the present one, as a stroke does
 */
export function edit(changes) {
  const step = stepTo({ ...present.work, ...changes });
  go(step);
  return (more) => {
    const work = { ...step.work, ...more };
    if (step !== present || isSame(work, step.work)) return;
    step.work = work;
    show(step);
  };
}

/** @type {(a: Work, b: Work) => boolean} */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * A new step after the present one, unless that holds this work already.
 * @param {Work} work
 */
function stepTo(work) {
  if (present && isSame(work, present.work)) return present;
  const step = { id: crypto.randomUUID(), work, previous: present?.id };
  steps.set(step.id, step);
  return step;
}

/**
 * Shows a step in a new entry of the browser's history, if anything differs.
 * @param {Step} step
 * @param {Partial<State>} changes
 */
function go(step, changes = {}) {
  record();
  // A path through the flow tree means nothing for other coordinates.
  const lock = state.view === "flows" && step.work.point !== state.point ? "" : state.lock;
  show(step, { t: Math.min(state.t, step.work.cycles), lock, ...changes });
  if (!isRecorded()) history.pushState(present.id, "", link());
}

/**
 * @param {Step} step
 * @param {Partial<State>} changes
 */
function show(step, changes = {}) {
  present = step;
  // After an edit that followed an undo, the steps fork. Redo takes the branch that was shown last.
  for (let later = step, earlier; (earlier = steps.get(later.previous)); later = earlier) earlier.next = later.id;
  const { seed, rule, cycles, point } = step.work;
  update({ ...changes, seed, rule, cycles, point });
}

const isRecorded = () => history.state === present.id && location.href === link();

/** Brings the browser's entry up to date. */
function record() {
  if (!isRecorded()) history.replaceState(present.id, "", link());
}

/**
 * Shows the state in the address bar, now and whenever the browser goes to another entry.
 * @param {Partial<State>} given what the command line chose
 * @param {string[]} views their ids
 * @param {() => void} onLink is told when the address came from outside, not from Back or Forward
 */
export function startHistory(given, views, onLink) {
  const arrive = () => {
    const { linked, notice } = readLink(given, views);
    const { seed, rule, cycles, point } = linked;
    const known = steps.get(history.state);
    if (!known) onLink();
    show(known ?? stepTo({ seed, rule, cycles, point, offcuts: present?.work.seed === seed ? offcuts() : [] }), linked);
    record();
    if (notice) notify(notice);
  };
  onChange(() => {
    clearTimeout(urlTimer);
    urlTimer = setTimeout(record, URL_DELAY_MILLIS);
  });
  addEventListener("popstate", arrive);
  addEventListener("pagehide", () => sessionStorage.setItem("steps", JSON.stringify([...steps])));
  arrive();
}

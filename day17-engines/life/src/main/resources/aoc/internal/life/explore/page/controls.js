/** The tabs, sliders and switches. Each writes the state, and shows it. */

import { byId, el, field } from "./dom.js";
import { link, state, update } from "./state.js";

/** @import { AnyView } from "./view.js" */

const FRAME_MILLIS = 600;
let player = 0;

/**
 * @param {boolean} playing
 * @param {() => boolean} isBusy
 */
function play(playing, isBusy = () => false) {
  clearInterval(player);
  const advance = () => isBusy() || update({ t: (state.t + 1) % (state.cycles + 1) });
  player = playing ? setInterval(advance, FRAME_MILLIS) : 0;
  byId("play").ariaPressed = `${playing}`;
  if (playing) advance();
}

const switches = () => /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll(".switch button")]);

async function share() {
  const button = byId("share");
  try {
    await navigator.clipboard.writeText(link());
    button.textContent = "Copied";
  } catch {
    button.textContent = "Copy the address bar";
  }
  setTimeout(() => (button.textContent = "Copy link"), 1500);
}

/**
 * @param {AnyView[]} views
 * @param {() => boolean} isBusy whether a picture is still on its way, which playing waits for
 */
export function startControls(views, isBusy) {
  for (const { id, tab } of views) {
    const button = el("button", { id: `tab-${id}` }, tab);
    button.addEventListener("click", () => state.view === id || update({ view: id, lock: "" }));
    byId("tabs").append(button);
  }
  byId("play").addEventListener("click", () => play(!player, isBusy));
  byId("t").addEventListener("input", () => {
    play(false);
    update({ t: field("t").valueAsNumber });
  });
  byId("d").addEventListener("input", () => update({ d: field("d").valueAsNumber }));
  byId("cycles").addEventListener("change", () => {
    const cycles = Math.round(field("cycles").valueAsNumber) || state.cycles;
    update({ cycles, t: cycles });
    field("cycles").valueAsNumber = state.cycles;
  });
  byId("rule").addEventListener("change", () => update({ rule: field("rule").value.trim() }));
  byId("point").addEventListener("change", () => update({ point: field("point").value, lock: "" }));
  for (const button of switches()) button.addEventListener("click", () => update({ [button.name]: button.value }));
  byId("share").addEventListener("click", share);
}

/** @param {AnyView} view */
export function showControls(view) {
  document.title = `${view.title} · Conway Cubes`;
  byId("title").textContent = view.title;
  byId("hint").textContent = view.hint;
  for (const tab of byId("tabs").children) tab.ariaCurrent = `${tab.id === `tab-${view.id}`}`;
  byId("controls").hidden = view.controls.length === 0;
  for (const control of byId("controls").children) {
    control.toggleAttribute("hidden", !view.controls.includes(control.getAttribute("data-control") ?? ""));
  }
  if (!view.controls.includes("time")) play(false);
  field("t").max = `${state.cycles}`;
  for (const name of /** @type {const} */ (["t", "d"])) {
    field(name).value = byId(`${name}-value`).textContent = `${state[name]}`;
  }
  for (const name of /** @type {const} */ (["cycles", "rule", "point"])) {
    // Only when it has changed, so that playing does not wipe what is being typed.
    const value = `${state[name]}`;
    if (field(name).defaultValue !== value) field(name).value = field(name).defaultValue = value;
  }
  for (const button of switches()) button.ariaPressed = `${Reflect.get(state, button.name) === button.value}`;
}

/** The tabs, sliders and switches. Each writes the state, and shows it. */

import { byId, el, enable, field, fill, onPress } from "./dom.js";
import { edit, visit } from "./history.js";
import { link } from "./links.js";
import { notify } from "./messages.js";
import { state, update } from "./state.js";
import { TERMS } from "./words.js";

/** @import { AnyView } from "./view.js" */

const FRAME_MILLIS = 600;
let player = 0;

const step = () => update({ t: (state.t + 1) % (state.cycles + 1) });

/** @param {() => boolean} mustWait */
function play(mustWait) {
  const advance = () => mustWait() || step();
  player = setInterval(advance, FRAME_MILLIS);
  byId("play").ariaPressed = "true";
  advance();
}

export function pause() {
  clearInterval(player);
  player = 0;
  byId("play").ariaPressed = "false";
}

/** @param {string} view */
const goTo = (view) => state.view === view || visit({ view, lock: "" });

const switches = () => /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll(".switch button")]);

async function share() {
  const button = byId("share");
  try {
    await navigator.clipboard.writeText(link());
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy link"), 1500);
  } catch {
    notify("The browser does not let this page copy. The link is in the address bar.");
  }
}

/**
 * @param {AnyView[]} views
 * @param {() => boolean} mustWait whether playing should hold its next frame back
 */
export function startControls(views, mustWait) {
  for (const { id, tab } of views) {
    const button = el("button", { id: `tab-${id}` }, tab);
    button.addEventListener("click", () => goTo(id));
    byId("tabs").append(button);
  }
  onPress("next", () => goTo(byId("next").dataset.view ?? state.view));
  onPress("play", () => (player ? pause() : play(mustWait)));
  onPress("step", () => {
    pause();
    step();
  });
  byId("t").addEventListener("input", () => {
    pause();
    update({ t: field("t").valueAsNumber });
  });
  byId("d").addEventListener("input", () => update({ d: field("d").valueAsNumber }));
  byId("point").addEventListener("change", () => edit({ point: field("point").value }));
  for (const button of switches()) button.addEventListener("click", () => update({ [button.name]: button.value }));
  onPress("share", share);
}

/**
 * @param {AnyView} view
 * @param {AnyView | undefined} next the view that follows it on the path from 2D upwards
 */
export function showControls(view, next) {
  document.title = `${view.title} · Conway Cubes`;
  document.documentElement.toggleAttribute("data-paged", view.paging !== undefined);
  byId("title").textContent = view.title;
  byId("hint").textContent = view.hint(state);
  byId("terms").replaceChildren(...view.terms.flatMap((term) => [el("dt", {}, term), el("dd", {}, TERMS[term])]));
  enable("next", next !== undefined);
  byId("next").dataset.view = next?.id;
  byId("next").title = next?.title ?? "This is the last view";
  for (const tab of byId("tabs").children) tab.ariaCurrent = `${tab.id === `tab-${view.id}`}`;
  byId("controls").hidden = view.controls.length === 0;
  for (const control of byId("controls").children) {
    control.toggleAttribute("hidden", !view.controls.includes(control.getAttribute("data-control") ?? ""));
  }
  if (!view.controls.includes("time")) pause();
  enable("step", state.t < state.cycles);
  field("t").max = `${state.cycles}`;
  for (const name of /** @type {const} */ (["t", "d"])) {
    field(name).value = byId(`${name}-value`).textContent = `${state[name]}`;
  }
  fill("point", state.point);
  for (const button of switches()) button.ariaPressed = `${Reflect.get(state, button.name) === button.value}`;
}

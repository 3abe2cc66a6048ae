/** Keeps the picture and its numbers in step with the state. */

import { address, ask, Latest } from "./api.js";
import { showControls, startControls } from "./controls.js";
import { brief, byId, el, say } from "./dom.js";
import { startDrawer } from "./drawer.js";
import { clearTargets, listen } from "./pointer.js";
import { readColours, save, scale } from "./stage.js";
import { onChange, restore, state, update } from "./state.js";
import { flows } from "./views/flows.js";
import { growth } from "./views/growth.js";
import { heatMap } from "./views/heat.js";
import { life2, life3, life4 } from "./views/slices.js";
import { weights3, weights4, weights5 } from "./views/weights.js";

/** @import { State } from "./state.js" */
/** @import { AnyView, Scene } from "./view.js" */

/** @type {AnyView[]} */
const VIEWS = [life2, life3, weights3, life4, weights4, weights5, flows, heatMap, growth];
const LONGEST_TOTAL = 13;

const pictures = new Latest();
const details = new Latest();

/**
 * What is on the canvas. It lags behind the state while a reply is on its way.
 * @type {{view: AnyView, question: string, data: unknown, state: State} | undefined}
 */
let shown;
let hovered = "";
let refused = false;

function follow() {
  /** @type {AnyView} */
  const view = VIEWS.find(({ id }) => id === state.view) ?? heatMap;
  const wanted = { view, question: view.question(state), state };
  showControls(view);
  if (view !== shown?.view) hovered = "";
  const accept = (/** @type {unknown} */ data) => {
    shown = { ...wanted, data };
    byId("notes").replaceChildren(...(view.notes?.(data, wanted.state) ?? []));
    report("");
    render();
  };
  if (shown?.question === wanted.question) {
    pictures.cancel();
    accept(shown.data);
  } else {
    pictures.ask(wanted.question, accept, report);
    markBusy();
  }
}

/** @param {string} refusal or "" if all is well */
function report(refusal) {
  refused = refusal !== "";
  say("problem", refusal);
  byId("view").classList.toggle("refused", refused);
  markBusy();
}

function markBusy() {
  byId("view").ariaBusy = `${pictures.busy || details.busy}`;
}

function render() {
  if (!shown) return;
  const { view, data } = shown;
  const chosen = [shown.state.lock, hovered]
    .filter((name) => /^-?\d+(,-?\d+)*$/.test(name))
    .map((name) => name.split(",").map(Number))
    .find((focus) => view.knows(data, focus));
  const scene = { data, state: shown.state, focus: chosen ?? view.example };

  clearTargets();
  view.draw(scene);
  byId("totals").replaceChildren(...Object.entries(view.totals(scene)).map(total));

  const { focus } = scene;
  if (focus && view.detail) {
    details.ask(view.detail(scene.state, focus), (detail) => describe(view, scene, detail), report);
  } else {
    details.cancel();
    describe(view, scene, undefined);
  }
  markBusy();
}

/** @param {[string, string | number]} entry */
function total([name, count]) {
  const value = el("dd", { "data-total": name }, brief(count, LONGEST_TOTAL));
  if (String(count).length > LONGEST_TOTAL) value.append(el("small", {}, String(count)));
  return el("div", {}, el("dt", {}, name), value);
}

/**
 * @param {AnyView} view
 * @param {Scene<unknown>} scene
 * @param {unknown} detail
 */
function describe(view, scene, detail) {
  const readout = byId("readout");
  const pressed = readout.contains(document.activeElement) ? document.activeElement?.id : undefined;
  if (scene.focus) {
    const [title, ...body] = view.describe(scene, scene.focus, detail);
    const unlock = el("button", { id: "unlock", title: "Let go" }, "Locked ×");
    unlock.addEventListener("click", () => update({ lock: "" }));
    readout.replaceChildren(el("h4", {}, title, scene.state.lock ? unlock : ""), ...body);
  } else {
    readout.replaceChildren(el("p", {}, view.idle));
  }
  if (pressed) document.getElementById(pressed)?.focus();
  markBusy();
}

/** @param {string} name */
function hover(name) {
  if (name === hovered) return;
  hovered = name;
  if (!state.lock && !refused) render();
}

function savePicture() {
  if (!shown) return;
  const {
    view,
    state: { d, t, rule, point, direction },
  } = shown;
  /** @type {Record<string, string>} */
  const settings = { time: `${rule}, t = ${t}`, dimensions: `d = ${d}`, point: `(${point})`, direction };
  const caption = [view.title, ...view.controls.flatMap((control) => settings[control] ?? [])];
  save(render, caption.join("  ·  "), `conway-cubes-${view.id}.png`);
}

function startTheme() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    root.dataset.theme = localStorage.getItem("theme") ?? (system.matches ? "dark" : "light");
    readColours();
    render();
  };
  byId("theme").addEventListener("click", () => {
    localStorage.setItem("theme", root.dataset.theme === "dark" ? "light" : "dark");
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}

/** @param {{seed: string, rule: string, colours: string[]} & Parameters<typeof startDrawer>[0]} setup */
function start(setup) {
  const given = { seed: setup.seed, rule: setup.rule };
  scale.push(...setup.colours);
  startTheme();
  startDrawer(setup);
  startControls(VIEWS, () => pictures.busy);
  listen({
    current: () => state.lock || hovered,
    hover,
    move: (name) => (state.lock ? update({ lock: name }) : hover(name)),
    toggle: (name) => update({ lock: name === state.lock ? "" : name }),
  });
  byId("save").addEventListener("click", savePicture);
  // The header is as wide as the page, and no picture changes its size.
  new ResizeObserver(render).observe(byId("tabs"));
  addEventListener("hashchange", (event) => restore(event.newURL, given));
  onChange(follow);
  restore(location.href, given);
}

ask(address("start")).then(start, (error) => report(error.message));

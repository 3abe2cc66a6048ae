/** Keeps the picture and its numbers in step with the state. */

import { address, ask, Latest, watchActivity } from "./api.js";
import { pause, showControls, startControls } from "./controls.js";
import { buttonById, byId, el } from "./dom.js";
import { startDrawer } from "./drawer.js";
import { takeKey } from "./key.js";
import { hasMessage, refusal, refuse, watchMessages } from "./messages.js";
import { clearTargets, holdPinned, listen } from "./pointer.js";
import { isPressed, showReadout, showTotals, startReadout } from "./readout.js";
import { readColours, save, scale } from "./stage.js";
import { onChange, restore, state, update } from "./state.js";
import { flows } from "./views/flows.js";
import { growth } from "./views/growth.js";
import { heatMap } from "./views/heat.js";
import { life2, life3, life4 } from "./views/slices.js";
import { weights3, weights4, weights5 } from "./views/weights.js";

/** @import { State } from "./state.js" */
/** @import { AnyView } from "./view.js" */

/** In the order of the path from 2D upwards. @type {AnyView[]} */
const VIEWS = [life2, life3, weights3, life4, weights4, weights5, flows, heatMap, growth];

/** Each view has its own stream, so that it never waits for the slow replies of the one before. */
let pictures = { view: "", stream: new Latest() };
const details = new Latest();

/**
 * What is on the canvas. It lags behind the state while a reply is on its way.
 * @type {{view: AnyView, question: string, data: unknown, state: State} | undefined}
 */
let shown;
let hovered = "";

function follow() {
  const index = VIEWS.findIndex(({ id }) => id === state.view);
  const view = VIEWS[index];
  const wanted = { view, question: view.question(state), state };
  showControls(view, VIEWS[index + 1]);
  if (view.id !== pictures.view) {
    pictures.stream.cancel();
    pictures = { view: view.id, stream: new Latest() };
    hovered = "";
    withdraw();
  }
  const { stream } = pictures;
  const accept = (/** @type {unknown} */ data) => {
    shown = { ...wanted, data };
    showStatus();
    byId("notes").replaceChildren(...(view.notes?.(data, wanted.state) ?? []));
    render();
    if (!stream.busy) holdPinned();
  };
  if (shown?.question === wanted.question) {
    stream.cancel();
    accept(shown.data);
  } else {
    stream.ask(wanted.question, accept, (sentence) => {
      withdraw();
      if (!stream.busy) refuse("problem", sentence);
    });
  }
}

/** Takes away a picture that does not belong to the state. */
function withdraw() {
  shown = undefined;
  details.cancel();
  showStatus();
}

/** Shows the result, or what stands in its place. */
function showStatus() {
  const status = refusal() ? "refused" : shown ? "ready" : "working";
  byId("view").dataset.status = status;
  buttonById("save").disabled = status !== "ready";
  byId("retry").textContent = refusal() === "problem" ? "Try again" : "Back to the last result";
  // The next frame would clear the message before it could be read.
  if (hasMessage()) pause();
}

function render() {
  if (!shown || refusal()) return;
  const { view, data } = shown;
  const chosen = [shown.state.lock, hovered]
    .filter((name) => /^-?\d+(,-?\d+)*$/.test(name))
    .map((name) => name.split(",").map(Number))
    .find((focus) => view.knows(data, focus));
  const scene = { data, state: shown.state, focus: chosen ?? view.example };

  clearTargets();
  byId("frame").dataset.zoom = view.controls.includes("zoom") ? scene.state.zoom : "";
  view.draw(scene);
  showTotals(view.totals(scene));

  const { focus } = scene;
  if (focus && view.detail) {
    // The picture is still right if this fails, and the next move of the pointer asks again.
    details.ask(
      view.detail(scene.state, focus),
      (detail) => showReadout(...view.describe(scene, focus, detail)),
      (sentence) => showReadout("", el("p", { class: "problem", role: "alert" }, sentence)),
    );
  } else {
    details.cancel();
    if (focus) showReadout(...view.describe(scene, focus, undefined));
    else showReadout("", el("p", {}, view.idle));
  }
}

/** @param {string} name */
function hover(name) {
  if (name === hovered) return;
  hovered = name;
  if (!state.lock) render();
}

function savePicture() {
  if (!shown) return;
  const { view, data } = shown;
  const { d, t, rule, point, direction } = shown.state;
  /** @type {Record<string, string>} */
  const settings = { time: `${rule}, t = ${t}`, dimensions: `d = ${d}`, point: `(${point})`, direction };
  const caption = [view.title, ...view.controls.flatMap((control) => settings[control] ?? [])];
  save(render, {
    caption: caption.join("  ·  "),
    footnotes: view.footnotes?.(data, shown.state) ?? [],
    name: `conway-cubes-${view.id}.png`,
  });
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
  const ids = VIEWS.map(({ id }) => id);
  scale.push(...setup.colours);
  startTheme();
  startDrawer(setup);
  startControls(VIEWS, () => pictures.stream.busy || isPressed());
  startReadout();
  listen({
    current: () => state.lock || hovered,
    hover,
    move: (name) => {
      if (state.lock) return update({ lock: name });
      hover(name);
      holdPinned();
    },
    toggle: (name) => update({ lock: name === state.lock ? "" : name }),
  });
  byId("save").addEventListener("click", savePicture);
  // The header is as wide as the page, and no picture changes its size.
  new ResizeObserver(render).observe(byId("tabs"));
  addEventListener("hashchange", (event) => restore(event.newURL, given, ids));
  onChange(follow);
  restore(location.href, given, ids);
}

takeKey();
watchActivity((busy) => (byId("view").ariaBusy = `${busy}`));
watchMessages(showStatus);
// Until the first view has been chosen, there is no state to try again.
byId("retry").addEventListener("click", () => (pictures.view ? update({}) : location.reload()));
ask(address("start")).then(start, (error) => {
  byId("view").ariaBusy = "false";
  refuse("problem", error.message);
});

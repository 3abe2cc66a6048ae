/** Keeps the picture and its numbers in step with the state. */

import { address, ask, Latest, watchActivity } from "./api.js";
import { pause, showControls, startControls } from "./controls.js";
import { byId, el, enable, onPress } from "./dom.js";
import { startDrawer } from "./drawer.js";
import { bookmark, startHistory } from "./history.js";
import { signIn } from "./key.js";
import { hasMessage, noteResult, refusal, refuse, startMessages } from "./messages.js";
import { clearTargets, holdPinned, listen, reveal } from "./pointer.js";
import { showReadout, showTotals, startReadout } from "./readout.js";
import { holdScrollPosition, showPanHelp } from "./scroll.js";
import { save, scale } from "./stage.js";
import { onChange, state, update } from "./state.js";
import { startTheme } from "./theme.js";
import { toggled } from "./view.js";
import { flows } from "./views/flows.js";
import { growth } from "./views/growth.js";
import { heatMap } from "./views/heat.js";
import { life2, life3, life4 } from "./views/slices.js";
import { weights3, weights4, weights5 } from "./views/weights.js";

/** @import { State } from "./state.js" */
/** @import { AnyView } from "./view.js" */

/** In the order of the path from 2D upwards. @type {AnyView[]} */
const VIEWS = [life2, life3, weights3, life4, weights4, weights5, flows, heatMap, growth];

/** How long an old picture may stand in for a new one. With none at all, a slider would flicker. */
const GRACE_MILLIS = 300;

/** Each view has its own stream, so that it never waits for the slow replies of the one before. */
let pictures = { view: "", stream: new Latest() };
const details = new Latest();

/**
 * What is on the canvas. It lags behind the state while a reply is on its way.
 * @type {{view: AnyView, question: string, data: unknown, state: State} | undefined}
 */
let shown;
let hovered = "";
let graceTimer = 0;

/** Whether a link has just been opened, whose lock is yet to be scrolled into view. */
let linked = false;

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
    // Once the page has said that it is working, only the newest reply ends the wait.
    if (stream.busy && !shown) return;
    shown = { ...wanted, data };
    endGrace();
    showStatus();
    byId("notes").replaceChildren(...(view.notes?.(data, wanted.state) ?? []));
    render();
    if (stream.busy) return;
    noteResult(bookmark());
    holdPinned();
    if (linked) reveal(state.lock);
    linked = false;
  };
  if (shown?.question === wanted.question) {
    stream.cancel();
    accept(shown.data);
  } else {
    stream.ask(wanted.question, accept, (sentence, field) => {
      withdraw();
      if (!stream.busy) refuse(sentence, field);
    });
    showStatus();
  }
}

function endGrace() {
  clearTimeout(graceTimer);
  graceTimer = 0;
}

/** Takes away a picture that does not belong to the state. */
function withdraw() {
  shown = undefined;
  endGrace();
  details.cancel();
  showStatus();
}

/** Shows the result, or what stands in its place. */
function showStatus() {
  const status = refusal() ? "refused" : shown ? "ready" : "working";
  const outdated = pictures.stream.busy;
  if (shown && outdated) graceTimer ||= setTimeout(withdraw, GRACE_MILLIS);
  byId("view").dataset.status = status;
  enable("save", status === "ready" && !outdated);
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
  showPanHelp();
  showTotals(view.totals(scene));

  const { focus } = scene;
  if (focus && view.detail) {
    // The picture is still right if this fails, and the next move of the pointer asks again.
    details.ask(
      view.detail(scene.state, focus),
      (detail) => showReadout(view.describe(scene, focus, detail), view.paging?.(detail)),
      (sentence) => showReadout(["", el("p", { class: "problem", role: "alert" }, sentence)]),
    );
  } else {
    details.cancel();
    if (focus) showReadout(view.describe(scene, focus, undefined));
    else showReadout(["", el("p", {}, view.idle)]);
  }
}

/** @param {string} name */
function hover(name) {
  if (name === hovered) return;
  hovered = name;
  if (!state.lock) render();
}

/** @param {string} name */
function choose(name) {
  if (shown) update({ lock: shown.view.choose?.(shown.data, state.lock, name) ?? toggled(state.lock, name) });
}

function savePicture() {
  if (!shown) return;
  const { view, data } = shown;
  const { d, t, rule, point, direction } = shown.state;
  /** @type {Record<string, string>} */
  const settings = {
    time: `${rule}, t = ${t}`,
    dimensions: `d = ${d}`,
    point: /^[([<]/.test(point) ? point : `(${point})`,
    direction,
  };
  const caption = [view.title, ...view.controls.flatMap((control) => settings[control] ?? [])];
  save(render, {
    caption: caption.join("  ·  "),
    footnotes: view.footnotes?.(data, shown.state) ?? [],
    name: `conway-cubes-${view.id}.png`,
  });
}

/** @param {{seed: string, rule: string, colours: string[]} & Parameters<typeof startDrawer>[0]} setup */
function start(setup) {
  const given = { seed: setup.seed, rule: setup.rule };
  const ids = VIEWS.map(({ id }) => id);
  document.body.classList.remove("unstarted");
  scale.push(...setup.colours);
  startTheme(render);
  holdScrollPosition();
  startDrawer(setup);
  startControls(VIEWS, () => pictures.stream.busy);
  startReadout();
  listen({
    current: () => state.lock || hovered,
    hover,
    move: (name) => {
      if (state.lock) return update({ lock: name });
      hover(name);
      holdPinned();
    },
    toggle: choose,
  });
  onPress("save", savePicture);
  // The header is as wide as the page, and no picture changes its size.
  new ResizeObserver(render).observe(byId("tabs"));
  onChange(follow);
  startHistory(given, ids, () => (linked = true));
}

watchActivity((busy) => (byId("view").ariaBusy = `${busy}`));
// Until the first view has been chosen, there is no state to try again.
startMessages(showStatus, () => (pictures.view ? update({}) : location.reload()));
signIn((key) => ask(address("start"), undefined, key)).then(start, (error) => {
  byId("view").ariaBusy = "false";
  refuse(error.message);
});

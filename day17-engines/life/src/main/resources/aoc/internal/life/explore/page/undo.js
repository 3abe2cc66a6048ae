/** The buttons and the keys for Undo and Redo. */

import { enable, onPress } from "./dom.js";
import { canRedo, canUndo, redo, undo } from "./history.js";
import { isAbout } from "./messages.js";
import { onChange, update } from "./state.js";

/**
 * Whether the keys belong to a field's own undo. They do until its text has become an edit.
 * @param {EventTarget | null} target
 */
function isTyping(target) {
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  if (!isField || target.type === "range") return false;
  return target.value !== target.defaultValue;
}

export function startUndo() {
  onPress("undo", undo);
  onPress("redo", redo);
  addEventListener("keydown", (event) => {
    if (isTyping(event.target) || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)();
  });
  // Once a field's own undo has taken a text back, what was said about it goes too.
  addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType === "historyUndo" && isAbout(event.target)) update({});
  });
  onChange(() => {
    enable("undo", canUndo());
    enable("redo", canRedo());
  });
}

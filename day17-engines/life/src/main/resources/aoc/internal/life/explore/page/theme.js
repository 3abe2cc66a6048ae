/** Light or dark: as the system is, until the user chooses. */

import { onPress } from "./dom.js";
import { readColours } from "./stage.js";

/** @param {() => void} redraw */
export function startTheme(redraw) {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    root.dataset.theme = localStorage.getItem("theme") ?? (system.matches ? "dark" : "light");
    readColours();
    redraw();
  };
  onPress("theme", () => {
    localStorage.setItem("theme", root.dataset.theme === "dark" ? "light" : "dark");
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}

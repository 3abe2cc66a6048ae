/** Scrolls the page, and the frame in which a large picture pans. Points are on the canvas. */

import { byId, el } from "./dom.js";

/** @typedef {{x: number, y: number}} Point */

const frame = byId("frame");

/**
 * Scrolls the frame and the page as little as will show a point.
 * @param {Point} point
 */
export function scrollToShow({ x, y }) {
  const marker = el("div", { id: "marker" });
  Object.assign(marker.style, { left: `${x}px`, top: `${y}px` });
  frame.append(marker);
  marker.scrollIntoView({ block: "nearest", inline: "nearest" });
  marker.remove();
}

/**
 * Pans the frame to a point, and leaves the page alone. It goes near the top, since the foot may be out of the window.
 * @param {Point} point
 * @param {number} above how much of the picture should show above it
 */
export function panTo({ x, y }, above) {
  frame.scrollTo(x - frame.clientWidth / 2, y - Math.min(above, frame.clientHeight / 2));
}

/** Says so if the picture is wider than its frame: a phone shows no scrollbar. */
export function showPanHelp() {
  byId("pan-help").hidden = frame.scrollWidth <= frame.clientWidth;
}

/** @param {Point} point */
export function isInFrame({ x, y }) {
  const [across, down] = [x - frame.scrollLeft, y - frame.scrollTop];
  return across >= 0 && across < frame.clientWidth && down >= 0 && down < frame.clientHeight;
}

/** Keeps the page as long as it is scrolled. Else a shorter picture would slide every control down the window. */
export function holdScrollPosition() {
  const root = document.documentElement;
  addEventListener("scroll", () => {
    document.body.style.minHeight = `${Math.min(scrollY + root.clientHeight, root.scrollHeight)}px`;
  });
}

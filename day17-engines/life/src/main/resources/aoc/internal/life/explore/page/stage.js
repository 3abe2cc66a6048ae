/** The canvas: its size, its colours, simple shapes, and the legends that go into a saved picture. */

import { byId, clamp } from "./dom.js";

export const canvas = /** @type {HTMLCanvasElement} */ (byId("stage"));
export const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** The style sheet's colours in the present theme. */
export const colour = { card: "", empty: "", line: "", ink: "", muted: "", accent: "", blue: "", orange: "" };

/** The stops of the heat scale, which the server shares with `aoc life show`. @type {string[]} */
export const scale = [];

/** Canvases much taller than this fail in some browsers. */
const MAX_PIXELS = 16000;
/** Safari draws nothing on a canvas with more pixels than this. */
const MAX_AREA = 4096 * 4096;
const FOOTNOTE = { size: 13, leading: 21 };
let saving = false;
const FONT = getComputedStyle(canvas).fontFamily;

export function readColours() {
  for (const name of Object.keys(colour)) {
    canvas.style.color = `var(--${name})`;
    Reflect.set(colour, name, getComputedStyle(canvas).color);
  }
}

/** The width that a picture may take without scrolling. */
export const room = () => byId("frame").clientWidth;

/** The height that keeps a picture on a desktop's screen. */
export const headroom = () => Math.max(340, innerHeight - 390);

/**
 * Starts a blank picture.
 * @param {number} height
 */
export function begin(height, width = room()) {
  const density = Math.min(
    Math.max(saving ? 2 : 1, devicePixelRatio),
    MAX_PIXELS / height,
    Math.sqrt(MAX_AREA / (width * height)),
  );
  canvas.width = Math.round(width * density);
  canvas.height = Math.round(height * density);
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  pen.scale(density, density);
}

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * @param {number} x
 * @param {number} y
 * @param {number} side
 * @returns {Box}
 */
export const square = (x, y, side) => ({ x, y, width: side, height: side });

/**
 * @param {Box} box
 * @param {{fill?: string, alpha?: number, stroke?: string, line?: number, radius?: number | number[]}} style
 */
export function rectangle({ x, y, width, height }, { fill, alpha = 1, stroke, line = 2, radius = 0 }) {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  if (fill) {
    pen.globalAlpha = alpha;
    pen.fillStyle = fill;
    pen.fill();
    pen.globalAlpha = 1;
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = line;
    pen.stroke();
  }
}

/**
 * Paints one cell of a grid, with a gap and round corners if there is room for them.
 * @param {Box} cell
 * @param {Parameters<typeof rectangle>[1]} style
 */
export function tile({ x, y, width }, style) {
  const gap = width < 6 ? 0 : clamp(width / 14, 1, 3);
  rectangle(square(x + gap / 2, y + gap / 2, width - gap), { radius: gap * 1.8, ...style });
}

/**
 * Writes text centred on y, and returns its width.
 * @param {string | number} words
 * @param {number} x
 * @param {number} y
 * @param {{fill?: string, size?: number, align?: CanvasTextAlign, weight?: number}} style
 */
export function text(words, x, y, { fill = colour.muted, size = 12, align = "center", weight = 400 } = {}) {
  pen.font = `${weight} ${size}px ${FONT}`;
  pen.fillStyle = fill;
  pen.textAlign = align;
  pen.textBaseline = "middle";
  pen.fillText(String(words).replace(/-(?=\d)/g, "−"), x, y);
  return pen.measureText(String(words)).width;
}

/**
 * The width of the longest of some texts.
 * @param {string[]} texts
 * @param {number} size
 */
export function widest(texts, size, weight = 700) {
  pen.font = `${weight} ${size}px ${FONT}`;
  return Math.max(0, ...texts.map((words) => pen.measureText(words).width));
}

/**
 * Names the colours of a picture, in a row that wraps once on a phone.
 * @param {[string, string][]} entries each a colour and its meaning
 * @param {number} y
 */
export function key(entries, y) {
  let x = 0;
  for (const [fill, meaning] of entries) {
    if (x > 0 && x + 7 * meaning.length > room()) [x, y] = [0, y + 20];
    rectangle(square(x, y - 6, 12), { fill, radius: 3 });
    x += text(meaning, x + 18, y, { align: "left" }) + 36;
  }
}

/** @param {number} level from 0 to 1 */
export function heat(level) {
  const place = level * (scale.length - 1);
  const below = Math.min(Math.floor(place), scale.length - 2);
  const channels = [1, 3, 5].map((start) => {
    const [from, to] = [below, below + 1].map((stop) => parseInt(scale[stop].slice(start, start + 2), 16));
    return Math.round(from + (to - from) * (place - below));
  });
  return `rgb(${channels.join(" ")})`;
}

/**
 * Breaks a paragraph into lines that fit under the picture.
 * @param {string[]} words
 */
function wrap(words) {
  const lines = [words[0]];
  for (const word of words.slice(1)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (widest([longer], FOOTNOTE.size) <= canvas.clientWidth) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/**
 * Downloads the picture between a caption and footnotes, drawn afresh at twice the density.
 * @param {() => void} redraw
 * @param {{caption: string, footnotes: string[][], name: string}} labels
 */
export function save(redraw, { caption, footnotes, name }) {
  saving = true;
  redraw();
  saving = false;
  const density = canvas.width / canvas.clientWidth;
  const margin = 20 * density;
  const lines = footnotes.flatMap(wrap);
  const leading = FOOTNOTE.leading * density;
  const sheet = document.createElement("canvas");
  sheet.width = canvas.width + 2 * margin;
  sheet.height = canvas.height + 3.6 * margin + lines.length * leading;
  const copy = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d"));
  copy.fillStyle = colour.card;
  copy.fillRect(0, 0, sheet.width, sheet.height);
  copy.font = `600 ${15 * density}px ${FONT}`;
  copy.fillStyle = colour.ink;
  copy.fillText(caption, margin, 1.6 * margin, canvas.width);
  copy.drawImage(canvas, margin, 2.6 * margin);
  copy.font = `${FOOTNOTE.size * density}px ${FONT}`;
  lines.forEach((line, i) =>
    copy.fillText(line, margin, 2.6 * margin + canvas.height + (i + 1) * leading, canvas.width),
  );
  Object.assign(document.createElement("a"), { href: sheet.toDataURL("image/png"), download: name }).click();
}

/** The bin-flow tree. A node is named by the index of the child taken at each level. */

import { address } from "../api.js";
import { bold, brief, coset, el, table } from "../dom.js";
import { target } from "../pointer.js";
import { begin, colour, pen, rectangle, room, text } from "../stage.js";

/** @import { Scene, View } from "../view.js" */
/**
 * @typedef {object} Choice one way to fill a bin; it is folded if it has neither children nor a leaf
 * @property {number} bin
 * @property {number[]} parts how many coordinates fell into the bin, stayed in it, and rose into it
 * @property {string} factor
 * @property {string} weight the product of the factors so far
 * @property {Choice[]} [children]
 * @property {{bins: number[], total: string, still: boolean}} [leaf]
 */
/** @typedef {{bins: number[], flows: string, neighbours: number, total: string, folded: boolean, children: Choice[]}} Tree */

const ROW = 25;
const HEADER = 30;

/**
 * @param {{children?: Choice[]}} node
 * @returns {number}
 */
const rowsOf = ({ children }) => children?.reduce((sum, child) => sum + rowsOf(child), 0) ?? 1;

/**
 * The nodes along a path, as far as it is in the tree.
 * @param {{children?: Choice[]}} node
 * @param {number[]} path
 * @returns {Choice[]}
 */
function trace({ children }, [index, ...rest]) {
  const child = children?.[index];
  return child ? [child, ...trace(child, rest)] : [];
}

/** @param {Scene<Tree>} scene */
function draw({ data, state, focus = [] }) {
  const levels = data.bins.length;
  const [results, narrowest, size] = room() < 500 ? [100, 47, 10] : [170, 54, 12];
  const width = Math.max(room(), levels * narrowest + results);
  const column = (width - results) / levels;
  const pill = Math.min(76, column * 0.78);
  const hue = state.direction === "reverse" ? colour.blue : colour.orange;
  const lit = trace(data, focus);
  begin(HEADER + rowsOf(data) * ROW + 2, width);
  data.bins.forEach((_, level) =>
    text(`bin ${levels - 1 - level}`, level * column + 1 + pill / 2, 10, { size, weight: 700 }),
  );
  text("neighbour", width - results - 4, 10, { size, align: "left", weight: 700 });
  text("weight", width - 2, 10, { size, align: "right", weight: 700 });

  /**
   * Each node sits level with its first child, so the top of a tall tree already shows whole paths.
   * @param {Choice[]} choices
   * @param {number[]} path to their parent
   * @param {number} top
   */
  function branch(choices, path, top) {
    const x = path.length * column + 1;
    const parentY = top + ROW / 2;
    const tops = choices.map((_, index) => top + ROW * rowsOf({ children: choices.slice(0, index) }));
    // The lit link goes last, over those that share its stem.
    for (const on of [false, true]) {
      choices.forEach((node, index) => {
        if (path.length && lit.includes(node) === on)
          link(x - column + pill, parentY, x, tops[index] + ROW / 2, on ? hue : undefined);
      });
    }
    choices.forEach((node, index) => {
      const y = tops[index] + ROW / 2;
      const on = lit.includes(node);
      const name = [...path, index];
      if (node.children) branch(node.children, name, tops[index]);
      rectangle({ x, y: y - 10, width: pill, height: 20 }, { fill: on ? hue : colour.empty, radius: 10 });
      text(node.parts.join("+"), x + pill / 2, y + 0.5, {
        size,
        fill: on ? colour.card : colour.ink,
        weight: on ? 700 : 400,
      });
      if (node.leaf) {
        const style = { size, fill: on ? hue : node.leaf.still ? colour.muted : colour.ink, weight: on ? 700 : 400 };
        text(coset(node.leaf.bins), width - results - 4, y, { ...style, align: "left" });
        text(node.leaf.still ? "no move" : `× ${brief(node.weight, 6)}`, width - 2, y, { ...style, align: "right" });
      } else if (!node.children) text("…", x + pill + 10, y - 2);
      // The arrow keys start from the first target, and the second covers the gap down to the next node.
      target({ x, y: tops[index], width: pill, height: ROW }, () => name);
      target({ x, y: tops[index], width: node.leaf ? width - x : column, height: rowsOf(node) * ROW }, () => name);
    });
  }
  branch(data.children, [], HEADER);
}

/**
 * @param {number} fromX
 * @param {number} fromY
 * @param {number} toX
 * @param {number} toY
 * @param {string | undefined} highlight
 */
function link(fromX, fromY, toX, toY, highlight) {
  const stem = (fromX + toX) / 2;
  pen.beginPath();
  pen.moveTo(fromX, fromY);
  pen.lineTo(stem, fromY);
  pen.arcTo(stem, toY, toX, toY, Math.min(8, toX - stem));
  pen.lineTo(toX, toY);
  pen.strokeStyle = highlight ?? colour.line;
  pen.lineWidth = highlight ? 2.5 : 1.5;
  pen.stroke();
}

/** @type {View<Tree, undefined>} */
export const flows = {
  id: "flows",
  tab: "Flow tree",
  title: "Neighbours as flows between bins",
  hint:
    "Write a slice as bins: how many of its coordinates are 0, 1, 2 and so on. Each column fills one bin of a " +
    "neighbour with those that fell + stayed + rose, and the ways to do so multiply along the path.",
  controls: ["point", "direction"],
  idle: "Point at a node to trace its path and its running weight. In a large tree, click a node marked … to unfold it.",
  question: ({ point, direction, lock }) => address("flows", { point, direction, path: lock }),
  knows: (tree, path) => trace(tree, path).length === path.length,
  draw,
  totals: ({ data }) => ({ "Total weight": data.total, Flows: data.flows, "Neighbouring cosets": data.neighbours }),
  describe({ data }, path) {
    const nodes = trace(data, path);
    const { leaf, weight } = nodes[nodes.length - 1];
    const rows = nodes.map((node) => [
      `${node.bin}`,
      node.parts.join(" + "),
      `× ${brief(node.factor, 6)}`,
      brief(node.weight, 6),
    ]);
    const steps = table(["Bin", "Filled by", "Ways", "Weight"], rows);
    const title = `From ${coset(data.bins)}`;
    if (!leaf) return [title, steps];
    const share = leaf.still
      ? ["Nothing moves, so this flow does not count for "]
      : ["This flow adds ", bold(brief(weight)), " to "];
    return [
      title,
      steps,
      el("p", {}, ...share, bold(coset(leaf.bins)), ", whose whole weight is ", bold(brief(leaf.total)), "."),
    ];
  },
};

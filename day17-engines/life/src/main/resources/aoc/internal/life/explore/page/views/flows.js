/** The bin-flow tree. A node is named by the index of the child taken at each level. */

import { address } from "../api.js";
import { bold, brief, coset, el, range, table } from "../dom.js";
import { spareTarget, target } from "../pointer.js";
import { begin, colour, pen, rectangle, room, text, widest } from "../stage.js";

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

/** A bin of a folded tree can have thousands of choices. This many are drawn on each side of the open one. */
const WINDOW = 12;

/**
 * @typedef {object} Drawn a choice that is on the canvas
 * @property {Choice} node
 * @property {number[]} name
 * @property {number} rows its height
 * @property {string} note what is left out beyond it
 * @property {Drawn[]} children
 */

/**
 * @param {Tree} tree
 * @param {Choice[]} choices
 * @param {number[]} path to their parent
 * @returns {Drawn[]}
 */
function layOut(tree, choices = tree.children, path = []) {
  const open = Math.max(
    0,
    choices.findIndex((choice) => choice.children),
  );
  const first = tree.folded ? Math.max(0, open - WINDOW) : 0;
  const last = Math.min(choices.length - 1, tree.folded ? first + 2 * WINDOW : Infinity);
  return range(first, last).map((index) => {
    const [node, name] = [choices[index], [...path, index]];
    const children = node.children ? layOut(tree, node.children, name) : [];
    const [above, below] = [index === first ? first : 0, index === last ? choices.length - 1 - last : 0];
    const note = above ? `${above} more above` : below ? `${below} more below` : "";
    return { node, name, rows: rowsOf(children) || 1, note, children };
  });
}

/** @param {Drawn[]} branches */
const rowsOf = (branches) => branches.reduce((sum, { rows }) => sum + rows, 0);

/**
 * @param {Drawn[]} branches
 * @returns {Choice[]}
 */
const nodesOf = (branches) => branches.flatMap(({ node, children }) => [node, ...nodesOf(children)]);

/** @param {Choice} node */
const weightLabel = ({ leaf, weight }) => (leaf?.still ? "no move" : `× ${brief(weight, 6)}`);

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
  const size = room() < 500 ? 10 : 12;
  const branches = layOut(data);
  const nodes = nodesOf(branches);
  const cosets = nodes.flatMap(({ leaf }) => (leaf ? [coset(leaf.bins)] : []));
  const weights = nodes.filter(({ leaf }) => leaf).map(weightLabel);
  const results = Math.ceil(widest(["neighbour", ...cosets], size) + widest(["weight", ...weights], size)) + size;
  const narrowest =
    Math.ceil(
      widest(
        nodes.map(({ parts }) => parts.join("+")),
        size,
      ),
    ) + 4;
  const width = Math.max(room(), levels * (narrowest + 6) + results);
  const column = (width - results) / levels;
  const pill = Math.max(narrowest, Math.min(76, column * 0.78));
  const hue = state.direction === "reverse" ? colour.blue : colour.orange;
  const lit = trace(data, focus);
  begin(HEADER + rowsOf(branches) * ROW + 2, width);
  data.bins.forEach((_, level) =>
    text(`bin ${levels - 1 - level}`, level * column + 1 + pill / 2, 10, { size, weight: 700 }),
  );
  text("neighbour", width - results - 4, 10, { size, align: "left", weight: 700 });
  text("weight", width - 2, 10, { size, align: "right", weight: 700 });

  /**
   * Each node sits level with its first child, so the top of a tall tree already shows whole paths.
   * @param {Drawn[]} choices
   * @param {number} level
   * @param {number} top
   */
  function branch(choices, level, top) {
    const x = level * column + 1;
    const parentY = top + ROW / 2;
    const tops = choices.map((_, index) => top + ROW * rowsOf(choices.slice(0, index)));
    // The lit link goes last, over those that share its stem.
    for (const on of [false, true]) {
      choices.forEach(({ node }, index) => {
        if (level && lit.includes(node) === on)
          link(x - column + pill, parentY, x, tops[index] + ROW / 2, on ? hue : undefined);
      });
    }
    choices.forEach(({ node, name, rows, note, children }, index) => {
      const y = tops[index] + ROW / 2;
      const on = lit.includes(node);
      branch(children, level + 1, tops[index]);
      rectangle({ x, y: y - 10, width: pill, height: 20 }, { fill: on ? hue : colour.empty, radius: 10 });
      text(node.parts.join("+"), x + pill / 2, y + 0.5, {
        size,
        fill: on ? colour.card : colour.ink,
        weight: on ? 700 : 400,
      });
      if (node.leaf) {
        const style = { size, fill: on ? hue : node.leaf.still ? colour.muted : colour.ink, weight: on ? 700 : 400 };
        text(coset(node.leaf.bins), width - results - 4, y, { ...style, align: "left" });
        text(weightLabel(node), width - 2, y, { ...style, align: "right" });
      } else if (!node.children) text(`… ${note}`, x + pill + 5, y, { size, align: "left" });
      // The spare target covers the gap down to the next node.
      target({ x, y: tops[index], width: pill, height: ROW }, () => name);
      spareTarget({ x, y: tops[index], width: node.leaf ? width - x : column, height: rows * ROW }, name);
    });
  }
  branch(branches, 0, HEADER);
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
  hint: () =>
    "Type the coordinates of a slice beyond x and y, such as 0,2,2,3. The tree sorts them into bins by value: one 0, " +
    "no 1, two 2s and one 3. Each column then fills one bin of a neighbour with the coordinates that fell + stayed + " +
    "rose. A path is one flow, and the ways to make its choices multiply to its weight.",
  terms: ["Slice", "Coset", "Weight", "Bin", "Flow"],
  controls: ["point", "direction"],
  idle: "Point at or tap a node to trace its path and its running weight. Click a node marked … to unfold it.",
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

/** The bin-flow tree. A node is named by the index of the child taken at each level. */

import { address } from "../api.js";
import { bold, brief, coset, el, range, table } from "../dom.js";
import { spareTarget, target } from "../pointer.js";
import { begin, colour, pen, rectangle, room, text, widest } from "../stage.js";
import { toggled } from "../view.js";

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

/** A bin of a folded tree can have thousands of choices, so they are drawn in pages. */
const PAGE = 25;

/** The width kept for the results of a folded tree, whose columns must not shift when the first one appears. */
const RESULTS = 170;

/** The page that each column showed last. It stays when its open node folds. @type {Map<string, number>} */
const pages = new Map();

/**
 * @typedef {object} Drawn a choice that is on the canvas
 * @property {Choice | undefined} node none for an arrow that has no page to turn to
 * @property {number[]} name
 * @property {number} row
 * @property {string} label
 * @property {Drawn[]} children
 */

/**
 * The rows of a column: the index of a choice, and the arrow that stands for it, if any. A long column shows the page
 * of its open choice between two arrows, which open the nearest choice of the pages before and after. Every page takes
 * as many rows, so the arrows keep their places.
 * @param {Tree} tree
 * @param {Choice[]} choices
 * @param {number[]} path to their parent
 * @returns {{index: number, arrow?: string}[]}
 */
function rowsOf(tree, choices, path) {
  if (!tree.folded || choices.length <= PAGE) return choices.map((_, index) => ({ index }));
  const column = `${tree.bins}/${path}`;
  const open = choices.findIndex((choice) => choice.children);
  if (open >= 0) pages.set(column, Math.floor(open / PAGE));
  const first = (pages.get(column) ?? 0) * PAGE;
  const end = first + PAGE;
  return [
    { index: first - 1, arrow: `↑ ${first}` },
    ...range(first, end - 1).map((index) => ({ index })),
    { index: end, arrow: `↓ ${Math.max(0, choices.length - end)}` },
  ];
}

/**
 * Each node sits level with its first child. In a whole tree it makes room for all of them. In a folded one it need
 * not, as it is the only open one in its column, and so no node moves when another opens or folds.
 * @param {Tree} tree
 * @param {Choice[]} choices
 * @param {number[]} path to their parent
 * @returns {Drawn[]}
 */
function layOut(tree, choices = tree.children, path = [], top = 0) {
  let next = top;
  return rowsOf(tree, choices, path).flatMap(({ index, arrow }) => {
    const [node, name, row] = [choices[index], [...path, index], next];
    const children = node?.children ? layOut(tree, node.children, name, row) : [];
    next = tree.folded ? row + 1 : Math.max(row + 1, endOf(children));
    const label = arrow ?? node?.parts.join("+");
    return label ? [{ node, name, row, label, children }] : [];
  });
}

/**
 * @param {Drawn[]} branches
 * @returns {Drawn[]}
 */
const allOf = (branches) => branches.flatMap((drawn) => [drawn, ...allOf(drawn.children)]);

/**
 * The first row below some branches.
 * @param {Drawn[]} branches
 */
const endOf = (branches) => Math.max(0, ...allOf(branches).map(({ row }) => row + 1));

/**
 * In a folded tree the lock is the open path. A click on an open node folds that node, and a click on none the last.
 * @param {Tree} tree
 * @param {string} lock
 * @param {string} target
 */
function choose(tree, lock, target) {
  if (!tree.folded) return toggled(lock, target);
  if (target && !knows(tree, target.split(",").map(Number))) return lock;
  const node = target || lock;
  return `${lock},`.startsWith(`${node},`) ? node.split(",").slice(0, -1).join() : node;
}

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

/** @type {(tree: Tree, path: number[]) => boolean} */
const knows = (tree, path) => trace(tree, path).length === path.length;

/** @param {Scene<Tree>} scene */
function draw({ data, state, focus = [] }) {
  const levels = data.bins.length;
  const size = room() < 500 ? 11 : 12;
  const branches = layOut(data);
  const nodes = allOf(branches).flatMap(({ node }) => node ?? []);
  const cosets = nodes.flatMap(({ leaf }) => (leaf ? [coset(leaf.bins)] : []));
  const weights = nodes.filter(({ leaf }) => leaf).map(weightLabel);
  const results = Math.ceil(widest(["neighbour", ...cosets], size) + widest(["weight", ...weights], size)) + size;
  // No more can fall, stay or rise than the three bins hold, whichever nodes are open.
  const longest = data.bins.map((n, bin) => [data.bins[bin + 1] ?? 0, n, data.bins[bin - 1] ?? 0].join("+"));
  const narrowest = Math.ceil(widest(longest, size, 400)) + 4;
  const gap = data.folded ? 20 : 5;
  const kept = data.folded ? RESULTS : results;
  const column = Math.max(narrowest + gap, (room() - kept) / levels);
  const width = Math.max(room(), Math.round(levels * column + Math.max(kept, results)));
  const pill = Math.max(narrowest, Math.min(76, column * 0.78, column - gap));
  const hue = state.direction === "reverse" ? colour.blue : colour.orange;
  const lit = trace(data, focus);
  begin(HEADER + endOf(branches) * ROW + 2, width);
  data.bins.forEach((_, level) =>
    text(`bin ${levels - 1 - level}`, level * column + 1 + pill / 2, 10, { size, weight: 700 }),
  );
  text("neighbour", levels * column - 2, 10, { size, align: "left", weight: 700 });
  text("weight", width - 2, 10, { size, align: "right", weight: 700 });

  /**
   * @param {Drawn[]} choices
   * @param {number} level
   */
  function branch(choices, level) {
    const x = level * column + 1;
    const middle = (/** @type {number} */ row) => HEADER + (row + 0.5) * ROW;
    // The lit link goes last, over those that share its stem.
    for (const on of [false, true]) {
      for (const { node, row } of choices) {
        if (level && node && lit.includes(node) === on)
          link(x - column + pill, middle(choices[0].row), x, middle(row), on ? hue : undefined);
      }
    }
    for (const { node, name, row, label, children } of choices) {
      const y = middle(row);
      const box = { x, y: y - ROW / 2, width: pill, height: ROW };
      if (!node) {
        text(label, x + pill / 2, y + 0.5, { size });
        // The keys pass on to the first choice, and a click does nothing.
        if (row === choices[0].row) spareTarget(box, choices[1].name, "keys");
        spareTarget(box, name, "pointer");
        continue;
      }
      const on = lit.includes(node);
      branch(children, level + 1);
      rectangle({ x, y: y - 10, width: pill, height: 20 }, { fill: on ? hue : colour.empty, radius: 10 });
      text(label, x + pill / 2, y + 0.5, { size, fill: on ? colour.card : colour.ink });
      if (node.leaf) {
        const style = { size, fill: on ? hue : node.leaf.still ? colour.muted : colour.ink, weight: on ? 700 : 400 };
        text(coset(node.leaf.bins), levels * column - 2, y, { ...style, align: "left" });
        text(weightLabel(node), width - 2, y, { ...style, align: "right" });
      } else if (!node.children) text("›", x + pill + 2, y, { size, align: "left" });
      const height = ((data.folded ? (children.at(-1)?.row ?? row) + 1 : endOf(children)) - row) * ROW;
      target(box, () => name);
      if (node.leaf) spareTarget({ ...box, width: width - x }, name);
      else if (!node.children) spareTarget({ ...box, width: pill + 8 }, name);
      else if (!data.folded) spareTarget({ ...box, width: column, height }, name);
      // The left arrow must find the parent among its links, before it reaches the parent's sibling.
      else spareTarget({ ...box, x: x + pill, width: column - pill, height }, name, "keys");
    }
  }
  branch(branches, 0);
}

/**
 * @param {number} fromX
 * @param {number} fromY
 * @param {number} toX
 * @param {number} toY
 * @param {string | undefined} highlight
 */
function link(fromX, fromY, toX, toY, highlight) {
  const stem = Math.max((fromX + toX) / 2, toX - 8);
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
  idle: "Point at or tap a node to trace its path and its running weight. Click a node marked › to unfold it, and again to fold it.",
  question: ({ point, direction, lock }) => address("flows", { point, direction, path: lock }),
  knows,
  choose,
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

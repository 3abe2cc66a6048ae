/** What a view is. app.js fetches, locks, saves and lays out; a view asks, draws and describes. */

/** @import { State } from "./state.js" */

/**
 * A reply, with the state that it belongs to and the target in focus.
 * @template Data
 * @typedef {{data: Data, state: State, focus: number[] | undefined}} Scene
 */

/** @typedef {{population: string, cosets: string}} Totals */

/**
 * @template Data, Detail
 * @typedef {object} View
 * @property {string} id
 * @property {string} tab
 * @property {string} title
 * @property {(state: State) => string} hint what it shows and what to look for
 * @property {import("./words.js").Term[]} terms those that it uses, which are defined under the picture
 * @property {string[]} controls
 * @property {string} idle what the readout says while nothing is in focus
 * @property {(state: State) => string} question the address of its data
 * @property {(data: Data, focus: number[]) => boolean} knows whether a focus, perhaps from a URL, means anything
 * @property {number[]} [example] the focus to show while there is none
 * @property {(data: Data, lock: string, target: string) => string} [choose] the lock after a click, if not `toggled`
 * @property {(scene: Scene<Data>) => void} draw
 * @property {(data: Data, state: State) => Node[]} [notes] what goes under the picture
 * @property {(data: Data, state: State) => string[][]} [footnotes] the notes for a saved picture: paragraphs of words
 * @property {(scene: Scene<Data>) => Record<string, string | number>} totals
 * @property {(state: State, focus: number[]) => string} [detail] the address of more about the focus
 * @property {(detail: Detail) => import("./pager.js").Paging} [paging] if the detail comes in pages
 * @property {(scene: Scene<Data>, focus: number[], detail: Detail) => [string, ...Node[]]} describe with a heading first
 */

/** @typedef {View<any, any>} AnyView */

/**
 * A click locks its target. On the locked one, or on none, it lets go.
 * @param {string} lock
 * @param {string} target
 */
export const toggled = (lock, target) => (target === lock ? "" : target);

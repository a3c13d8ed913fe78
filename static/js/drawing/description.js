/**
 * A picture as app/figures describes it.
 *
 * @typedef {[number, number]} Point
 * @typedef {number[]} Line  [c, w1, w2], where c + w1·x1 + w2·x2 = 0; a curve has three more
 *   terms, for x1·x2, x1² and x2²
 * @typedef {"ink" | "muted" | "faint" | "edge" | "high" | "low" | "current" | "proof" | "alarm"
 *   | "highTint" | "lowTint"} Colour
 * @typedef {{ shape: string, colour: Colour }} ClassStyle  of one class among many
 * @typedef {{ at: Point, high: boolean, hollow?: boolean, style?: ClassStyle }} Pattern
 *
 * @typedef {object} Fields  each kind of mark has only those that it uses
 * @property {Line} line
 * @property {Line} before
 * @property {Line[]} lines
 * @property {number[]} terms  of many straight lines, one line after another
 * @property {Point[]} at
 * @property {Point[]} axes  of an ellipse, from its centre
 * @property {number[]} scales
 * @property {Pattern[]} points
 * @property {number[][]} rows
 * @property {Colour} colour
 * @property {Colour} wordColour
 * @property {Colour[]} colours
 * @property {"solid" | "dashed" | "dotted"} stroke
 * @property {number} width
 * @property {number} size
 * @property {number} place
 * @property {number} share
 * @property {string} name
 * @property {string} words
 * @property {boolean} above
 * @property {boolean} upright
 * @property {string[]} names
 * @property {boolean[]} wrong
 * @property {boolean[]} lit
 * @property {number} current
 * @property {number} among  how many points there are, if this mark has only some
 *
 * @typedef {{ mark: string } & Partial<Fields>} Mark
 *
 * @typedef {object} Drawing
 * @property {"plane" | "chart" | "bare"} kind
 * @property {import("./viewport.js").Bounds} bounds
 * @property {string} across
 * @property {string} up
 * @property {boolean} [log]
 * @property {boolean} [widens]  whether the bounds grow to give a canvas of any shape equal scales
 * @property {boolean} [dodges]  whether words keep off the points and strokes, as well as each other
 * @property {boolean} [numbersPatterns]  whether the upright axis counts them
 * @property {Mark[]} marks
 */

/** As `pattern_label` in app/wording/numbers.py. @param {number} index */
export const patternLabel = (index) => `#${index + 1}`;

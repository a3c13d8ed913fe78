/**
 * What the server sends for drawing: see app/web/page/scene.py and view.py.
 *
 * @typedef {[number, number]} Point
 * @typedef {[number, number, number]} Line  where c + w1·x1 + w2·x2 = 0
 *
 * @typedef {object} Picture  one learner at one step
 * @property {Line | null} line
 * @property {Line | null} previous
 * @property {number[] | null} nets  in place of a line, for data off the plane
 * @property {string} wrong  a bit for each pattern, in base64
 *
 * @typedef {{ step: number, pattern: number | null, pictures: Picture[] }} Frame
 * @typedef {{ frames: Frame[], stops: boolean }} Batch
 * @typedef {{ epochs: number[], mse: number[], misclassified: (number | null)[] }} Curve
 * @typedef {{ version: number, frame: Frame, curves: Curve[], spoken: string }} Moment
 * @typedef {{ name: string, midpoint: number, targets: number[] }} Learner
 *
 * @typedef {object} World  what stays the same throughout a run
 * @property {number} run
 * @property {boolean} carriedOn  from the run before, after a point edit
 * @property {"plane" | "classification" | "regression"} kind
 * @property {boolean} canDraw
 * @property {Point[]} points
 * @property {number} length  of an epoch, in steps
 * @property {number[]} verdictSteps
 * @property {Learner[]} learners
 */

export {};

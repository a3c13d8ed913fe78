/** @import { ClassStyle, Drawing, Line, Mark, Point } from "../drawing/description.js" */

/**
 * What the server says of a session: see app/web/playground/scene.py, pictures.py and world.py.
 *
 * @typedef {object} Picture  one learner at one step
 * @property {string} wrong  a bit for each pattern, in base64
 * @property {Line[]} [lines]  one for each neuron
 * @property {Line[]} [previous]
 * @property {Line[]} [kept]
 * @property {{ words: string, aim: Line | null }[]} [misses]
 * @property {number[]} [nets]  in place of lines, one for each pattern
 * @property {number[]} [rivals]
 * @property {string[]} [images]
 * @property {boolean[]} [changed]
 * @property {string} [called]
 *
 * @typedef {object} Frame
 * @property {number} step  the last that is complete
 * @property {number} [phase]  of the next step, if that is unfolding
 * @property {number | null} pattern
 * @property {string} [image]
 * @property {Picture[]} pictures
 *
 * @typedef {{ frames: Frame[], stops: boolean }} FrameBatch
 * @typedef {{ mse: number[], misclassified: (number | null)[] }} Errors
 * @typedef {Errors & { epochs: number[], test: Errors | null }} Curve
 *
 * @typedef {object} Learner
 * @property {string} name
 * @property {string[]} classes  their names; none in a regression
 * @property {number[]} targets  each pattern's class from 0, or its real target
 * @property {number} midpoint
 * @property {number} band
 * @property {number | null} floor
 * @property {string} net  in the book's symbols
 * @property {string} update  likewise
 * @property {boolean} isOnline  whether each pattern's update is added at once
 * @property {string} kept  what its kept weights are called
 * @property {boolean} lifts  whether its third input is the product of the two
 *
 * @typedef {object} Moment  the stored step
 * @property {number} version
 * @property {Frame} frame
 * @property {number} [neuron]  of a layer, the one that is chosen
 * @property {Curve[] | null} curves  null while their tab is stale
 * @property {Curve[] | null} curvesLeft  of the run that an edit has just carried on from
 * @property {Record<string, boolean>} filled  false for a closed part that the reply left stale
 * @property {string} spoken
 * @property {Sequel | null} [sequel]
 *
 * @typedef {object} Space  two of a learner's weights as a plane: see weight_space.py
 * @property {[number, number]} axes
 * @property {number[]} through
 * @property {Drawing} drawing
 * @property {string} caption
 *
 * @typedef {{ overlays: Mark[][], spaces: Space[], paths: Point[][] }} Drawings  for each learner
 * @typedef {Drawings & { html: string, frame: Frame | null }} Insight  see analysis_tabs.py
 *
 * @typedef {object} Sequel  how an analysis tab differs from the step before
 * @property {string} tab
 * @property {number} plane
 * @property {string} html
 * @property {Mark[][] | null} overlays
 * @property {(Space | null)[]} spaces
 * @property {Point[]} tips
 *
 * @typedef {object} Patterns  those between the first `head` and last `tail` of the world before
 * @property {number} head
 * @property {number} tail
 * @property {Point[]} points
 * @property {number[][]} targets  for each learner
 *
 * @typedef {object} World  what stays the same throughout a run
 * @property {number} run
 * @property {boolean} carriedOn  from the run before, after a point edit
 * @property {"plane" | "cube" | "fit" | "image" | "classification" | "regression"} kind
 * @property {boolean} canDraw
 * @property {string | null} preset  the name of the built-in data, if they are
 * @property {string | null} book  the name of the convention that holds, if one does
 * @property {Point[]} points  in a cube they have a third coordinate
 * @property {number} trained  how many of the patterns are; the rest are held out
 * @property {string} input  the book's letter for a pattern
 * @property {string[]} columns
 * @property {[number, number] | null} image  rows and columns
 * @property {boolean} isLayer
 * @property {ClassStyle[]} styles
 * @property {number} length  of an epoch, in steps
 * @property {number[]} verdictSteps
 * @property {Learner[]} learners
 */

export {};

/** A frame is sent tersely, for Play's sake. This spells out what every kind of picture needs. */

/** @import { Line, Mark, Point } from "../drawing/description.js" */
/** @import { Placed } from "./scene.js" */
import { patternLabel } from "../drawing/description.js";
import { scene } from "./scene.js";

/** Each learner's chosen neuron, as a frame that can glide. */
export function chosenLines() {
  const pictures = scene.drawn.pictures.map(({ lines, previous }) => ({
    line: lines?.[scene.neuron],
    previous: previous?.[scene.neuron],
  }));
  return { pictures };
}

/**
 * Where the chosen neuron's line was before this step, if it has moved.
 * @param {number} learner
 * @returns {Mark[]}
 */
export function previousLine(learner) {
  const { lines, previous } = scene.drawn.pictures[learner];
  const line = previous?.[scene.neuron];
  if (!line || String(line) === String(lines?.[scene.neuron])) return [];
  return [{ mark: "line", line, colour: "muted", stroke: "dashed", width: 1.3 }];
}

/**
 * The chosen neuron's kept line, if the learner keeps any but its last.
 * @param {number} learner
 * @param {string} [owner]  its name, where learners share a plot
 * @returns {Mark[]}
 */
export function keptLine(learner, owner) {
  const line = scene.drawn.pictures[learner].kept?.[scene.neuron];
  const words = [owner, scene.world.learners[learner].kept].filter(Boolean).join(": ");
  const colour = "proof";
  return line
    ? [
        {
          mark: "line",
          line,
          colour,
          stroke: "solid",
          width: 2.6,
          words,
          wordColour: colour,
          place: 0.86,
        },
      ]
    : [];
}

/**
 * Fausett's band about a line, within which the neuron gives no answer.
 * @param {number} learner
 * @param {Line} line  of the weights as they are, since the band is measured in net
 * @returns {Mark[]}
 */
export function undecidedBand(learner, line) {
  const { band } = scene.world.learners[learner];
  return band && !scene.world.isLayer
    ? [{ mark: "band", line, size: band, words: "undecided" }]
    : [];
}

/**
 * The points, with the current one ringed and those that these learners get wrong crossed.
 * @param {Placed[]} points
 * @param {number[]} learners
 * @returns {Mark}
 */
export function judged(points, learners) {
  const { pattern, pictures } = scene.drawn;
  const masks = scene.isConcealed ? [] : learners.map((index) => atob(pictures[index].wrong));
  const wrong = points.map(
    ({ index }) =>
      index !== null && masks.some((mask) => (mask.charCodeAt(index >> 3) >> (index & 7)) & 1),
  );
  const current = points.findIndex(({ index }) => pattern !== null && index === pattern);
  return { mark: "patterns", points, wrong, current };
}

/**
 * The current pattern's number, and a lone learner's error on it.
 * @param {Point | undefined} at  where that pattern is drawn
 * @param {number[]} learners
 * @param {boolean} [canMeasure]  whether the error can be shown as a distance
 * @returns {Mark[]}
 */
export function currentPattern(at, [learner, ...others], canMeasure = false) {
  const { pattern, pictures } = scene.drawn;
  if (!at || pattern === null) return [];
  const miss = others.length ? undefined : pictures[learner].misses?.[scene.neuron];
  const upright = scene.world.kind === "fit";
  const label = { mark: "label", at: [at], words: patternLabel(pattern), above: true };
  if (!miss) return [label];
  const { aim, words } = miss;
  const isStraight = aim?.slice(1, 3).some(Boolean) && !aim.slice(3).some(Boolean);
  if (!canMeasure || !aim || !isStraight) return [{ ...label, words: `${label.words}: ${words}` }];
  return [label, { mark: "miss", at: [at], line: aim, words, upright, colour: "alarm" }];
}

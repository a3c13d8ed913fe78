/** What is on screen. Other modules read it here and listen for its changes. */

/** @import { Pattern, Point } from "../drawing/description.js" */
/** @import { Drawings, Frame, Moment, Patterns, World } from "./types.js" */
import { byId } from "../common/dom.js";

/**
 * @typedef {"world" | "moment" | "frame" | "sketch" | "insight" | "framing"} Change
 * @typedef {Pattern & { group: number, index: number | null }} Placed  a point as drawn, of class
 *   `group`; `index` is its pattern in the server's latest picture, or null if that has yet to judge it
 */

const jsonIn = (/** @type {string} */ id) => JSON.parse(byId(id).textContent);

/**
 * After a point edit, the server leaves out the patterns at either end that are as they were.
 * @param {World} [before]
 * @returns {World}
 */
function readWorld(before) {
  /** @type {[World, Patterns]} */
  const [world, { head, tail, points, targets }] = [jsonIn("world"), jsonIn("patterns")];
  /** @type {<T>(sent: T[], held?: T[]) => T[]} */
  const spliced = (sent, held = []) =>
    held.slice(0, head).concat(sent, tail ? held.slice(-tail) : []);
  world.points = spliced(points, before?.points);
  world.learners.forEach((learner, index) => {
    learner.targets = spliced(targets[index], before?.learners[index]?.targets);
  });
  return world;
}

class Scene {
  #events = new EventTarget();
  #worldText = byId("world").textContent;
  /** For each learner that has been asked about. @type {{ all: Placed[], trained: Placed[] }[]} */
  #points = [];
  /** The point that is being dragged, and where it has got to. @type {{ place: number, at: Point } | null} */
  #held = null;
  /** Whether mistakes go uncrossed, as while the user predicts them. */
  isConcealed = false;
  world = readWorld();
  /** @type {Moment} */
  moment = jsonIn("moment");
  /** Whether each of the page's costly parts is up to date. */
  filled = { ...this.moment.filled };
  /** Runs ahead of `moment` during Play. */
  frame = this.moment.frame;
  /** The points with the user's edits, while the server has yet to confirm those. @type {Placed[] | null} */
  sketch = null;
  /** The open analysis tab's drawings. @type {Drawings} */
  insight = { overlays: [], spaces: [], paths: [] };
  /** What the drag in progress would lead to. @type {Frame | null} */
  preview = null;

  /** The frame to draw. */
  get drawn() {
    return this.preview ?? this.frame;
  }

  /** Of a layer, the one that is chosen. */
  get neuron() {
    return this.world.isLayer ? (this.moment.neuron ?? 0) : 0;
  }

  /**
   * @param {Change} change
   * @param {() => void} listener
   */
  on(change, listener) {
    this.#events.addEventListener(change, listener);
  }

  /**
   * Read what the server has just put in the page.
   * @param {boolean} keepFrame  whether Play has moved on since it was asked for
   */
  read(keepFrame) {
    const text = byId("world").textContent;
    const isNewWorld = text !== this.#worldText;
    this.moment = jsonIn("moment");
    Object.assign(this.filled, this.moment.filled);
    if (isNewWorld || !keepFrame) this.frame = this.moment.frame;
    if (!keepFrame) this.preview = null;
    if (isNewWorld) {
      [this.#worldText, this.#points] = [text, []];
      this.world = readWorld(this.world);
      this.tell("world");
    }
    this.tell("moment");
    this.tell("frame");
  }

  /** @param {Frame} frame */
  show(frame) {
    this.frame = frame;
    this.tell("frame");
  }

  /**
   * @param {Drawings} insight
   * @param {Frame | null} preview
   */
  setInsight(insight, preview) {
    [this.insight, this.preview] = [insight, preview];
    this.tell("insight");
  }

  /** @param {Placed[] | null} points */
  setSketch(points) {
    this.sketch = points;
    this.tell("sketch");
  }

  /** @param {{ place: number, at: Point } | null} held */
  hold(held) {
    this.#held = held;
    this.tell("sketch");
  }

  /** @param {boolean} isConcealed */
  conceal(isConcealed) {
    this.isConcealed = isConcealed;
    this.tell("sketch");
  }

  /** How a class is drawn. @param {number} group */
  ofClass(group) {
    const { isLayer, styles } = this.world;
    return { group, high: group === 1, style: isLayer || group > 1 ? styles[group] : undefined };
  }

  /**
   * A pattern drawn at some spot, in the class that one learner sees.
   * @param {number} learner
   * @param {number} index
   * @param {Point} at
   * @returns {Placed}
   */
  pattern(learner, index, at) {
    const { classes, targets } = this.world.learners[learner];
    const { group, high, style } = this.ofClass(classes.length ? targets[index] : 1);
    return { group, high, style, at, index, hollow: index >= this.world.trained };
  }

  /** The points in the plane that are trained on, and so can be edited. */
  points() {
    return this.sketch ?? this.#placed(0).trained;
  }

  /** Every point in the plane, where the user has it now. */
  shown(learner = 0) {
    const [{ all, trained }, held] = [this.#placed(learner), this.#held];
    if (!this.sketch && !held) return all;
    const points = [...(this.sketch ?? trained), ...all.slice(trained.length)];
    if (held) points[held.place] = { ...points[held.place], at: held.at };
    return points;
  }

  /** @param {number} learner */
  #placed(learner) {
    if (!this.#points[learner]) {
      const all = this.world.points.map((at, index) => this.pattern(learner, index, at));
      this.#points[learner] = { all, trained: all.slice(0, this.world.trained) };
    }
    return this.#points[learner];
  }

  /** @param {Change} change */
  tell(change) {
    this.#events.dispatchEvent(new Event(change));
  }
}

export const scene = new Scene();

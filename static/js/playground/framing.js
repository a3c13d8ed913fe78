/** The part of the plane that every plot shows. It holds still while the user draws. */

/** @import { Point } from "../drawing/description.js" */
/** @import { Bounds } from "../drawing/viewport.js" */
import { coincide } from "../drawing/geometry.js";
import { extent, holds, padded, scaled, spanOf, squareAround } from "../drawing/viewport.js";
import { scene } from "./scene.js";

// Inputs whose spreads differ this many times over get a scale each. A crowd needs the room sooner.
const unlike = (/** @type {number} */ count) => (count > 100 ? 2 : 5);
const SHRUNK = 0.45; // an edit that leaves the points this share of their room was a typo's mending
const FURTHEST = 1e4; // zoom, either way

/** @param {Point[]} points */
function around(points) {
  const inputs = [0, 1].map((axis) => points.map((point) => point[axis]));
  const spreads = points.length > 2 ? inputs.map((values) => spanOf(extent(values))) : [0];
  const isEven =
    !Math.min(...spreads) || Math.max(...spreads) < unlike(points.length) * Math.min(...spreads);
  const [x, y] = isEven ? [] : inputs.map((values) => padded(values));
  return { isEven, bounds: isEven ? squareAround(points) : { x, y } };
}

/**
 * How much of one's room the other takes, along the axis where that is least.
 * @param {Bounds} part
 * @param {Bounds} whole
 */
const shareOf = (part, whole) =>
  Math.min(spanOf(part.x) / spanOf(whole.x), spanOf(part.y) / spanOf(whole.y));

class Framing {
  #points = scene.world.points;
  /** What would just fit the points. */
  #snug = around(scene.world.points);
  bounds = this.#snug.bounds;
  /** Whether both axes have one scale. */
  isEven = this.#snug.isEven;
  /** Whether the user has chosen the view. */
  isZoomed = false;
  /** The bounds as a canvas last widened them. */
  shown = this.bounds;

  constructor() {
    scene.on("world", () => this.#follow());
  }

  /** Take in all the points. */
  fit() {
    ({ bounds: this.bounds, isEven: this.isEven } = this.#snug);
    this.isZoomed = false;
    scene.tell("framing");
  }

  /**
   * @param {number} factor  above 1 to see more
   * @param {Point} [about]  the point that stays where it is, if not the middle
   */
  zoom(factor, about) {
    const { x, y } = this.bounds;
    const bounds = { x: scaled(x, factor, about?.[0]), y: scaled(y, factor, about?.[1]) };
    const share = shareOf(bounds, this.#snug.bounds);
    if (factor > 1 ? share < FURTHEST : share > 1 / FURTHEST) this.#choose(bounds);
  }

  /** @param {Point} by */
  pan(by) {
    const [x, y] = [this.bounds.x, this.bounds.y].map(({ min, max }, axis) => ({
      min: min + by[axis],
      max: max + by[axis],
    }));
    this.#choose({ x, y });
  }

  /** @param {Bounds} bounds */
  #choose(bounds) {
    [this.bounds, this.isZoomed] = [bounds, true];
    scene.tell("framing");
  }

  #follow() {
    const { points, carriedOn } = scene.world;
    const [before, wasSnug] = [this.#points, this.#snug.bounds];
    [this.#points, this.#snug] = [points, around(points)];
    if (points.length === before.length && points.every((at, i) => coincide(at, before[i]))) return;
    const escapes = !points.every((point) => holds(this.shown, point));
    const shrinks = points.length > 2 && shareOf(this.#snug.bounds, wasSnug) < SHRUNK;
    const isLost = shrinks && shareOf(this.#snug.bounds, this.bounds) < SHRUNK;
    // An edit that has a sketch was made on the plot, where the user can see it.
    const holdsStill = scene.sketch && this.isZoomed;
    if (!holdsStill && (!carriedOn || escapes || isLost)) this.fit();
  }
}

export const framing = new Framing();

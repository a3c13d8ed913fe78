/** A picture's words. They are written last, each at the nearest place that no other has taken. */

/** @import { Point } from "./description.js" */
/** @import { Viewport } from "./viewport.js" */
import { along, between, distance } from "./geometry.js";

/**
 * @typedef {object} Label
 * @property {Point} centre  where it would like to be
 * @property {Point} size
 * @property {(centre: Point) => void} write
 * @property {boolean} [isPinned]  whether it stays there, whatever it covers
 */

const MOST_OBSTACLES = 600; // among more there is no room to find
const SPACING = 7; // pixels from one obstacle to the next along a stroke
const COSTS = { label: 1e4, obstacle: 24 }; // of covering one, against 1 for each pixel moved
/** @type {Point[]} */
const MOVES = [0, 0.5, 1, 1.5, 2.2, 3, 4.5, 6].flatMap((reach) =>
  Array.from({ length: reach ? 12 : 1 }, (_, i) =>
    along([0, 0], [Math.sin((i * Math.PI) / 6), -Math.cos((i * Math.PI) / 6)], reach),
  ),
);

export class Labels {
  /** @type {{ centre: Point, size: Point }[]} */
  written = [];
  /** @type {Label[]} */
  #wanted = [];
  /** @type {{ x: number, y: number, radius: number }[]} */
  #obstacles = [];

  /** @param {Label} label */
  add(label) {
    this.#wanted.push(label);
  }

  /**
   * @param {Point[]} pixels
   * @param {number} radius
   */
  avoid(pixels, radius) {
    if (this.#obstacles.length + pixels.length > MOST_OBSTACLES) return;
    for (const [x, y] of pixels) this.#obstacles.push({ x, y, radius });
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  avoidStroke(from, to) {
    const length = Math.min(Math.ceil(distance(from, to) / SPACING), MOST_OBSTACLES);
    const pixels = Array.from({ length }, (_, i) => between(from, to, (i + 1) / length));
    this.avoid(pixels, 2);
  }

  /**
   * Write them all inside the plot.
   * @param {Viewport} viewport
   * @param {number} stride  pixels: about a line of text
   * @param {boolean} dodges  whether they also keep off the points and strokes
   */
  write({ left, top, size: width, height }, stride, dodges) {
    for (const { centre, size, write, isPinned } of this.#wanted) {
      let [best, least] = [centre, isPinned ? 0 : Infinity];
      for (const move of MOVES) {
        const moved = Math.hypot(...move) * stride;
        if (moved >= least) break;
        const [x, y] = along(centre, move, stride);
        /** @type {Point} */
        const at = [within(x, size[0], left, width), within(y, size[1], top, height)];
        const cost = moved + this.#overlap(at, size) + (dodges ? this.#clutter(at, size) : 0);
        if (cost < least) [best, least] = [at, cost];
      }
      write(best);
      this.written.push({ centre: best, size });
    }
  }

  /**
   * The cost of the labels that one placed here would cover.
   * @param {Point} centre
   * @param {Point} size
   */
  #overlap(centre, size) {
    const covered = this.written.filter((other) =>
      [0, 1].every((i) => 2 * Math.abs(other.centre[i] - centre[i]) < other.size[i] + size[i]),
    );
    return covered.length * COSTS.label;
  }

  /**
   * The same for the points and strokes.
   * @param {Point} centre
   * @param {Point} size
   */
  #clutter([across, down], [width, height]) {
    let cost = 0;
    for (const { x, y, radius } of this.#obstacles) {
      if (Math.abs(x - across) < radius + width / 2 && Math.abs(y - down) < radius + height / 2)
        cost += COSTS.obstacle * Math.sqrt(radius);
    }
    return cost;
  }
}

/**
 * The nearest middle at which something of this length fits in the room.
 * @param {number} middle
 * @param {number} length
 * @param {number} start
 * @param {number} room
 */
function within(middle, length, start, room) {
  return Math.min(Math.max(middle, start + length / 2), start + room - length / 2);
}

/** Some marks hold still while a line moves, so each canvas draws them once, and then copies that. */

/** @import { Pattern, Point } from "./description.js" */
import { coincide } from "./geometry.js";
import { Painter } from "./painter.js";

/**
 * @template T
 * @typedef {{ items: T[], look: string, image: HTMLCanvasElement }} Layer
 */

/** @type {WeakMap<HTMLCanvasElement, Layer<Pattern>>} */
const pointLayers = new WeakMap();
/** @type {WeakMap<HTMLCanvasElement, Layer<number>>} */
const sheafLayers = new WeakMap();
/** @type {WeakMap<HTMLCanvasElement, Point[]>} */
const placed = new WeakMap();

/** @type {(a: Pattern, b: Pattern) => boolean} */
const looksAlike = (a, b) =>
  coincide(a.at, b.at) &&
  a.high === b.high &&
  !a.hollow === !b.hollow &&
  a.style?.colour === b.style?.colour &&
  a.style?.shape === b.style?.shape;

/**
 * A picture of the points alone, and where each point is.
 * @param {Painter} painter
 * @param {Pattern[]} points
 * @param {number} radius
 */
export function pointLayer(painter, points, radius) {
  const { canvas } = painter.context;
  const { image } = layer(pointLayers, painter, points, radius, looksAlike, (own, added) => {
    for (const point of added) own.pattern(point, radius);
    const kept = placed.get(canvas)?.slice(0, points.length - added.length) ?? [];
    placed.set(canvas, kept.concat(added.map(({ at }) => own.viewport.toPixels(at))));
  });
  return { image, pixels: placed.get(canvas) ?? [] };
}

/**
 * A picture of many straight lines, so faint that they show where they gather.
 * @param {Painter} painter
 * @param {number[]} terms  three for each line
 */
export function sheafLayer(painter, terms) {
  const globalAlpha = Math.min(0.55, 1.6 / Math.sqrt(terms.length / 3));
  return layer(sheafLayers, painter, terms, terms.length, Object.is, (own, added) => {
    const { context, viewport, theme, unit } = own;
    const { x, y } = viewport.bounds;
    Object.assign(context, { globalAlpha, strokeStyle: theme.proof, lineWidth: unit });
    for (let at = 0; at < added.length; at += 3) {
      const [c, a, b] = added.slice(at, at + 3);
      /** @type {Point[]} */
      const [from, to] =
        Math.abs(b) > Math.abs(a)
          ? [x.min, x.max].map((across) => [across, -(c + a * across) / b])
          : [y.min, y.max].map((up) => [-(c + b * up) / a, up]);
      context.beginPath();
      context.moveTo(...viewport.toPixels(from));
      context.lineTo(...viewport.toPixels(to));
      context.stroke();
    }
  }).image;
}

/**
 * An image the size of the painter's canvas. What it holds already is not drawn again.
 * @template T
 * @param {WeakMap<HTMLCanvasElement, Layer<T>>} layers
 * @param {Painter} painter
 * @param {T[]} items
 * @param {number} manner  whatever else decides how each item looks
 * @param {(a: T, b: T) => boolean} isSame
 * @param {(own: Painter, added: T[]) => void} draw
 */
function layer(layers, { context, viewport, theme }, items, manner, isSame, draw) {
  const { canvas } = context;
  const look = JSON.stringify([viewport, theme, canvas.width, manner]);
  const kept = layers.get(canvas);
  if (kept?.look === look && kept.items === items) return kept;

  const image = kept?.image ?? document.createElement("canvas");
  const grows =
    kept?.look === look && kept.items.every((old, i) => i in items && isSame(old, items[i]));
  if (!grows) [image.width, image.height] = [canvas.width, canvas.height];
  const own = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
  own.setTransform(context.getTransform());
  draw(new Painter(own, viewport, theme), items.slice(grows ? kept.items.length : 0));
  const made = { items, look, image };
  layers.set(canvas, made);
  return made;
}

/** Some marks hold still while a line moves, so each canvas draws them once, and then copies that. */

/** @import { Pattern, Point } from "./description.js" */
import { Painter } from "./painter.js";

/**
 * @template T
 * @typedef {{ content: unknown, look: string, image: HTMLCanvasElement, drawn: T }} Layer
 */

/** @type {WeakMap<HTMLCanvasElement, Layer<Point[]>>} */
const pointLayers = new WeakMap();
/** @type {WeakMap<HTMLCanvasElement, Layer<void>>} */
const sheafLayers = new WeakMap();

/**
 * A picture of the points alone, and where each point is.
 * @param {Painter} painter
 * @param {Pattern[]} points
 * @param {number} radius
 */
export function pointLayer(painter, points, radius) {
  const { image, drawn } = layer(pointLayers, painter, points, (own) => {
    for (const point of points) own.pattern(point, radius);
    return points.map(({ at }) => own.viewport.toPixels(at));
  });
  return { image, pixels: drawn };
}

/**
 * A picture of many straight lines, so faint that they show where they gather.
 * @param {Painter} painter
 * @param {number[]} terms  three for each line
 */
export function sheafLayer(painter, terms) {
  return layer(sheafLayers, painter, String(terms), ({ context, viewport, theme, unit }) => {
    const { x, y } = viewport.bounds;
    const globalAlpha = Math.min(0.55, 1.6 / Math.sqrt(terms.length / 3));
    Object.assign(context, { globalAlpha, strokeStyle: theme.proof, lineWidth: unit });
    for (let at = 0; at < terms.length; at += 3) {
      const [c, a, b] = terms.slice(at, at + 3);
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
 * An image the size of the painter's canvas, drawn again only if its content or look has changed.
 * @template T
 * @param {WeakMap<HTMLCanvasElement, Layer<T>>} layers
 * @param {Painter} painter
 * @param {unknown} content
 * @param {(own: Painter) => T} draw
 */
function layer(layers, { context, viewport, theme }, content, draw) {
  const { canvas } = context;
  const look = JSON.stringify([viewport, theme, canvas.width]);
  const kept = layers.get(canvas);
  if (kept && kept.content === content && kept.look === look) return kept;

  const image = kept?.image ?? document.createElement("canvas");
  [image.width, image.height] = [canvas.width, canvas.height];
  const own = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
  own.setTransform(context.getTransform());
  const made = { content, look, image, drawn: draw(new Painter(own, viewport, theme)) };
  layers.set(canvas, made);
  return made;
}

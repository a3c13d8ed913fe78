/** Each learner's error curve. The chart library loads when its tab is first opened. */

/** @import { Curve } from "./types.js" */
/** @import UPlot from "uplot" */
import { byId, element, numeral } from "./dom.js";
import { scene } from "./scene.js";
import { root } from "./session.js";
import { isShown } from "./stage.js";
import { DASHES, onThemeChange, readTheme } from "./theme.js";

const LOG_FROM = 1e3; // a curve that rises this far is drawn on a log scale
const STROKES = ["──", "╌╌", "┈┈"]; // as DASHES draws them

const panel = byId("curves");
/** The curves of the runs seen so far, by number. @type {Map<number, { curves: Curve[], carriedOn: boolean }>} */
const runs = new Map();
/** @type {Chart[]} */
let charts = [];
/** @type {Promise<unknown> | undefined} */
let library;

/** Follow the session, and draw while the tab is open. */
export function startCurves() {
  const rebuild = () => {
    for (const chart of charts) chart.destroy();
    charts = [];
    draw();
  };
  scene.on("moment", remember);
  scene.on("moment", draw);
  new ResizeObserver(rebuild).observe(panel);
  byId("show").addEventListener("change", rebuild);
  onThemeChange(rebuild);
  remember();
}

function remember() {
  runs.set(scene.world.run, { curves: scene.moment.curves, carriedOn: scene.world.carriedOn });
}

async function draw() {
  if (panel.hidden) return;
  library ??= loadLibrary();
  await library;
  if (!charts.length) {
    const measures = scene.world.kind === "regression" ? ["mse"] : ["misclassified", "mse"];
    charts = measures.map((measure) => new Chart(/** @type {Measure} */ (measure)));
  }
  for (const chart of charts) chart.update();
}

function loadLibrary() {
  const folder = `${root}/static/vendor/uplot`;
  const parts = [
    Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: `${folder}/uPlot.min.css`,
    }),
    Object.assign(document.createElement("script"), { src: `${folder}/uPlot.iife.min.js` }),
  ];
  document.head.append(...parts);
  return Promise.all(
    parts.map((part) => new Promise((done) => part.addEventListener("load", done))),
  );
}

/** @typedef {"misclassified" | "mse"} Measure */

/**
 * The runs that this one carried on from, laid end to end before epoch 0.
 * @param {number} learner
 * @param {Measure} measure
 * @returns {UPlot.AlignedData}
 */
function earlier(learner, measure) {
  /** @type {[number[], (number | null)[]]} */
  const [epochs, values] = [[], []];
  for (let run = scene.world.run; runs.get(run)?.carriedOn && runs.has(run - 1); run--) {
    const curve = runs.get(run - 1)?.curves[learner];
    const length = curve?.epochs.at(-1);
    if (!curve || !length) continue;
    const start = (epochs[0] ?? 0) - length - 1e-6;
    epochs.unshift(...curve.epochs.map((epoch) => start + epoch));
    values.unshift(...curve[measure]);
  }
  return [epochs, values];
}

/** One measure against epochs, with a line for each learner on show. */
class Chart {
  #box = element("div");
  #reading = element("span");
  #learners = [...scene.world.learners.keys()].filter(isShown);
  /** @type {UPlot | null} */
  #plot = null;
  #isLog = false;

  /** @param {Measure} measure */
  constructor(measure) {
    this.measure = measure;
    const caption = element("p");
    caption.append(
      element("b", measure === "mse" ? "Mean squared error" : "Misclassified"),
      this.#reading,
    );
    this.#box.className = "chart";
    this.#box.append(caption);
    panel.append(this.#box);
  }

  destroy() {
    this.#plot?.destroy();
    this.#box.remove();
  }

  update() {
    const now = this.#learners.map((index) => {
      const curve = scene.moment.curves[index];
      return /** @type {UPlot.AlignedData} */ ([curve.epochs, curve[this.measure]]);
    });
    const data = uPlot.join([
      ...now,
      ...this.#learners.map((index) => earlier(index, this.measure)),
    ]);
    const values = data.slice(1).flatMap((series) => [...series]);
    const isLog = this.measure === "mse" && values.some((value) => Number(value) > LOG_FROM);
    if (this.#plot && isLog === this.#isLog) {
      this.#plot.setData(data);
    } else {
      this.#isLog = isLog;
      this.#plot?.destroy();
      this.#plot = new uPlot(this.#options(), data, this.#box);
    }
    this.#read(this.#plot);
  }

  /**
   * Put the values under the pointer, or else the latest, in the caption.
   * @param {UPlot} plot
   */
  #read({ data, cursor }) {
    const at = cursor.idx ?? data[0].length - 1;
    const isEarlier = data[0][at] < 0;
    const values = this.#learners.map((index, place) => {
      const series = data[1 + place + (isEarlier ? this.#learners.length : 0)];
      const value = [...series].slice(0, at + 1).findLast((each) => typeof each === "number");
      const sample = STROKES[index % STROKES.length];
      return `${sample} ${scene.world.learners[index].name} ${numeral(value ?? 0, 4)}`;
    });
    const when = isEarlier
      ? "before the edit"
      : `epoch ${numeral(data[0][at], 6).replace(/(\.\d\d)\d+$/, "$1")}`;
    this.#reading.textContent = [when, ...values].join("   ");
  }

  /** @returns {UPlot.Options} */
  #options() {
    const theme = readTheme();
    const axis = {
      stroke: theme.muted,
      font: theme.font,
      gap: 2,
      ticks: { show: false },
      grid: { stroke: theme.rule, width: 1 },
    };
    const series = (/** @type {string} */ stroke) =>
      this.#learners.map((index) => ({
        stroke,
        width: 2,
        dash: DASHES[index % DASHES.length].map((dash) => 2 * dash * devicePixelRatio),
        spanGaps: true,
        points: { size: 5, fill: stroke, space: 14 },
      }));
    const whole = [1, 2, 5]
      .flatMap((digit) => [0, 1, 2, 3, 4, 5, 6, 7].map((power) => digit * 10 ** power))
      .sort((a, b) => a - b);
    return {
      width: this.#box.clientWidth,
      height: this.#box.clientHeight,
      padding: [1.6 * theme.rem, theme.rem, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false } },
      scales: {
        x: { time: false, range: (_, min, max) => [min, Math.max(max, 1)] },
        y: { distr: this.#isLog ? 4 : 1, range: (_, __, max) => [0, 1.05 * max || 1] },
      },
      axes: [
        {
          ...axis,
          size: 1.2 * theme.rem,
          incrs: whole,
          values: (_, splits) => splits.map((value) => numeral(value)),
        },
        {
          ...axis,
          size: 2.6 * theme.rem,
          space: 1.2 * theme.rem,
          ...(this.measure === "misclassified" && { incrs: whole }),
          ...(this.#isLog && {
            splits: (_, __, ___, max) => powersUpTo(max),
            filter: (_, splits) => splits,
          }),
          values: (_, splits) => splits.map((value) => numeral(value, 3)),
        },
      ],
      series: [{}, ...series(theme.ink), ...series(`${theme.edge}99`)],
      hooks: { setCursor: [(plot) => this.#read(plot)] },
    };
  }
}

/**
 * A few powers of ten for a log scale.
 * @param {number} max
 */
function powersUpTo(max) {
  const top = Math.floor(Math.log10(max));
  const step = Math.ceil(top / 3);
  return [
    0,
    ...[1, 2, 3]
      .map((i) => i * step)
      .filter((power) => power <= top)
      .map((power) => 10 ** power),
  ];
}

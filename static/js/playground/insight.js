/** Keeps the open analysis tab current: after each step, and all through a drag. */

/** @import { Insight } from "./types.js" */
import { byId } from "../common/dom.js";
import { isPlaying } from "./player.js";
import { scene } from "./scene.js";
import { ask, contentOf, isBusy, onServer, swap } from "./server.js";

const TABS = ["why", "scores", "spaces", "rates"];

/** @typedef {{ of: "point" | "line", index: number, values: Record<string, string | number> }} Drag */

/** @type {Drag | null} */
let drag = null;
let plane = "0";
let isAsking = false;
let isStale = false;
/** What the tab holds the answer to. */
const shown = { world: scene.world, question: "" };

/**
 * Show what dropping here would lead to; null once the drag is over.
 * @param {Drag | null} next
 */
export function previewDrag(next) {
  if (JSON.stringify(next) === JSON.stringify(drag)) return;
  drag = next;
  refresh();
}

/** Follow the tabs and the session. */
export function startInsight() {
  byId("tabs").addEventListener("change", refresh);
  scene.on("moment", refresh);
  onServer("settled", refresh);
  byId("spaces").addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) return;
    plane = target.value;
    for (const menu of byId("spaces").querySelectorAll("select")) menu.value = plane;
    refresh();
  });
}

const openTab = () => TABS.find((tab) => tab === document.body.dataset.tab) ?? "";

/** One question at a time, always about the latest state. */
async function refresh() {
  isStale = true;
  if (isAsking) return;
  isAsking = true;
  await null; // let a drop post its edit, and a reply fire all its events
  while (isStale && !isBusy()) {
    isStale = false;
    await update().catch(reportError);
  }
  isAsking = false;
}

async function update() {
  const [tab, asked, world] = [openTab(), drag, scene.world];
  if (!tab && !asked && !scene.preview) {
    const { overlays, spaces } = scene.insight;
    shown.question = "";
    if (overlays.length || spaces.length) scene.setInsight({ overlays: [], spaces: [] }, null);
    return;
  }
  const query = new URLSearchParams({
    tab,
    plane,
    panels: String(Boolean(asked || scene.preview)), // a drag previews them, and its end restores them
    ...(asked && { [asked.of]: String(asked.index) }),
  });
  // The rates are the same at every step.
  const question = [query, scene.neuron, tab !== "rates" && scene.frame.step].join();
  if (!asked && world === shown.world && question === shown.question) return;
  const reply = await ask(`insight?${query}`, asked?.values ?? {});
  if (asked && reply.problem) return; // the drop will say why
  /** @type {Insight | null} */
  const insight = contentOf(reply);
  if (!insight || world !== scene.world || tab !== openTab() || (asked && !drag)) return;
  await swap(insight.html);
  scene.setInsight(insight, isPlaying() ? null : insight.frame);
  [shown.world, shown.question] = [world, asked ? "" : question];
}

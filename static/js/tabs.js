/** The tabs under the panels. */

import { byId } from "./dom.js";
import { scene } from "./scene.js";
import { post } from "./server.js";

const tabs = [...byId("tabs").querySelectorAll("button")];

/** Wire up the tabs, by pointer and by arrow keys. */
export function startTabs() {
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => select(tab));
    tab.addEventListener("keydown", (event) => {
      const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      const next = tabs[(to + tabs.length) % tabs.length];
      select(next);
      next.focus();
    });
  });
  byId("panels").addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement) || !target.dataset.tab) return;
    select(byId(`tab-${target.dataset.tab}`, HTMLButtonElement));
    byId(target.dataset.tab).focus();
  });
  scene.on("moment", showLatestRows);
  scene.on("moment", refreshIfStale);
  byId("show").addEventListener("change", showLatestRows);
  document.fonts.ready.then(showLatestRows);
}

/** @param {HTMLButtonElement} chosen */
function select(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", String(tab === chosen));
    tab.tabIndex = tab === chosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
  }
  document.body.dataset.tab = chosen.getAttribute("aria-controls") ?? "";
  byId("tabs").dispatchEvent(new Event("change"));
  showLatestRows();
  refreshIfStale();
}

/** Replies leave out what a costly tab shows while it is closed. */
function refreshIfStale() {
  if (scene.moment.staleTabs.includes(document.body.dataset.tab ?? "")) post("keep");
}

function showLatestRows() {
  for (const trace of byId("traces").children) trace.scrollTop = trace.scrollHeight;
}

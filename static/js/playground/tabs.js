/** The drawer under the panels, and its tabs. */

import { byId } from "../common/dom.js";
import { keep, kept } from "../common/tab-memory.js";
import { scene } from "./scene.js";
import { refreshIfStale } from "./server.js";

const OPEN_TAB = "perceptron-lab:tab";
const tabs = [...byId("tabs").querySelectorAll("button")];
const isPhone = matchMedia("(max-width: 599px)");
const { body } = document;
const remembers = !("embedded" in body.dataset);

/** Wire up the drawer, and its tabs by pointer and by arrow keys. */
export function startTabs() {
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => {
      select(tab);
      // Weight space is drawn in the panels, which a phone has scrolled past.
      const spaces = [...document.querySelectorAll(".space")].filter((each) => each.clientWidth);
      if (isPhone.matches) spaces.at(-1)?.scrollIntoView();
    });
    tab.addEventListener("keydown", (event) => {
      const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      const next = tabs[(to + tabs.length) % tabs.length];
      select(next);
      next.focus();
    });
  });
  document.addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("button[data-tab]");
    if (link instanceof HTMLElement) goTo(link);
  });
  byId("drawer").addEventListener("click", () => {
    const last = tabs.find((tab) => tab.getAttribute("aria-selected") === "true");
    select("drawer" in body.dataset ? undefined : last);
  });
  byId("drawer-close").addEventListener("click", () => {
    select();
    byId("drawer").focus();
  });
  scene.on("moment", showLatestRows);
  scene.on("moment", refreshIfStale);
  byId("show").addEventListener("change", showLatestRows);
  document.fonts.ready.then(showLatestRows);
  const left = remembers && tabs.find((tab) => tab.id === kept(OPEN_TAB));
  if (left) select(left);
}

/**
 * Follow a link to a tab. A learner's Show why shows it alone where its reason would otherwise be
 * far from its plot, or second to another's.
 * @param {HTMLElement} link
 */
function goTo(link) {
  const [{ tab = "" }, learner] = [link.dataset, link.closest("section")?.dataset.learner];
  const { show } = body.dataset;
  if (learner && (show === "overlay" || (show === "all" && isPhone.matches)))
    byId(`show-${learner}`).click();
  select(byId(`tab-${tab}`, HTMLButtonElement));
  const staysByPlot = Boolean(learner) && isPhone.matches;
  byId(tab).focus({ preventScroll: staysByPlot });
  if (staysByPlot) byId(`plot-${learner}`).scrollIntoView();
}

/** @param {HTMLButtonElement} [chosen]  none closes the drawer */
function select(chosen) {
  for (const tab of chosen ? tabs : []) {
    tab.setAttribute("aria-selected", String(tab === chosen));
    tab.tabIndex = tab === chosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
  }
  body.dataset.tab = chosen?.getAttribute("aria-controls") ?? "";
  body.toggleAttribute("data-drawer", Boolean(chosen));
  byId("drawer").setAttribute("aria-expanded", String(Boolean(chosen)));
  if (remembers) keep(OPEN_TAB, chosen?.id ?? "");
  byId("tabs").dispatchEvent(new Event("change"));
  showLatestRows();
  refreshIfStale();
}

function showLatestRows() {
  for (const trace of byId("traces").children) trace.scrollTop = trace.scrollHeight;
}

// Keeps each part of the page up to date, at its own pace.

import { showMessage } from "./ask.js";
import { showCard } from "./card.js";
import { showGraph } from "./graph.js";
import { showMap } from "./map.js";
import { showCurves, showTimeline } from "./plots.js";
import { showPopulation } from "./population.js";
import { showInspection } from "./inspection.js";
import { showShares } from "./shares.js";
import { changed, state } from "./state.js";
import { showStory } from "./story.js";
import { showStatus } from "./playback.js";
import { showParameters, showPersonality } from "./tuning.js";

/**
 * The wait begins when a showing ends, so a slow world is asked less often.
 * @param {() => unknown} show
 * @param {number} waitMs
 * @param {() => boolean} isDue
 */
async function repeat(show, waitMs, isDue) {
  for (;;) {
    try {
      if (!document.hidden && isDue()) await show();
    } catch (error) {
      showMessage(error);
    }
    await new Promise((wake) => setTimeout(wake, waitMs));
  }
}

/**
 * @param {string} id The element that must be in sight.
 * @param {() => unknown} show
 * @param {number} waitMs
 */
function keepUp(id, show, waitMs) {
  let shown = -1;
  void repeat(show, waitMs, () => {
    const isDue = shown !== state.version && document.getElementById(id)?.hidden === false;
    if (isDue) shown = state.version;
    return isDue;
  });
}

for (const tabs of document.querySelectorAll("[role=tablist]")) {
  tabs.addEventListener("click", ({ target }) => {
    if (target === tabs) return;
    for (const tab of tabs.children) {
      tab.ariaSelected = String(tab === target);
      document
        .getElementById(tab.getAttribute("aria-controls") ?? "")
        ?.toggleAttribute("hidden", tab !== target);
    }
    changed();
  });
}
// A control is left alone while it is in use, so it has to catch up afterwards.
addEventListener("focusout", changed);
addEventListener("pointerup", changed);
const sizes = new ResizeObserver(changed);
document.querySelectorAll("#stage, #curves-plot, #axis").forEach((part) => sizes.observe(part));

void repeat(showStatus, 40, () => true);
keepUp("map", showMap, 30);
// Together, so that the sliders are always those of the agent whose name is above them.
keepUp("who", () => showInspection().then(showPersonality), 120);
keepUp("card", showCard, 250);
keepUp("curves", showCurves, 300);
keepUp("timeline", showTimeline, 300);
keepUp("shares", showShares, 300);
keepUp("graph", showGraph, 100);
keepUp("population", showPopulation, 400);
keepUp("story", showStory, 250);
keepUp("parameters", showParameters, 100);

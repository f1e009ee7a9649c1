// The Stats tab. The server draws the charts, and only while the tab is open.

import { byId } from "./dom.js";

const panel = byId("stats");
let by = "";
let latest = 0;

export async function showStats() {
  if (panel.hidden) return;
  const asked = ++latest;
  const charts = await fetch(`/stats?${new URLSearchParams({ by })}`)
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (charts === null || asked !== latest) return;
  const wasChoosing = panel.contains(document.activeElement);
  panel.innerHTML = charts;
  if (wasChoosing) panel.querySelector("select")?.focus({ preventScroll: true });
}

panel.addEventListener("change", ({ target }) => {
  by = /** @type {HTMLSelectElement} */ (target).value;
  showStats();
});

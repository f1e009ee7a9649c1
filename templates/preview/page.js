// Keeps the page in step with the server, and works its tabs and controls.

import { sheetsIn, showDocuments, showDownloads } from "./documents.js";
import { byId, counted, dialogById, inputById, setText } from "./dom.js";
import { showFindings, worstFirst } from "./findings.js";
import { copiesIn, focusNextChange, idsInSight, openFirst, showPieces } from "./pieces.js";
import { matcher, titleMatcher } from "./search.js";
import { showStats } from "./stats.js";
import { showSwitches } from "./switches.js";

const MOST_FINDINGS = 500;
const MOST_ERRORS = 3;
const MOST_IN_SIGHT = 60;

const tabs = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[role=tab]")]);
const panelOf = (tab) => byId(tab.getAttribute("aria-controls"));
const scrolls = new Map();
let state = null;
// The browser would scroll back while the page is still empty.
history.scrollRestoration = "manual";
let scrollBeforeReload = sessionStorage.getItem(location.search);

function show() {
  if (!state) return;
  const findings = worstFirst(state.findings);
  const pieces = state.components.flatMap((component) => component.pieces);
  const ofKind = (kind) => state.documents.filter((each) => each.kind === kind);
  const errors = findings.filter((each) => each.severity === "error");
  const isSought = matcher(inputById("search").value);
  const onlyChanged = inputById("only-changed").checked;
  const isWanted = (piece) => (piece.change || !onlyChanged) && isSought(piece);

  setText(byId("title"), state.title ?? "Cutsheet");
  document.title = `${state.title ?? "Cutsheet"} · preview`;
  document.body.classList.toggle("stale", state.stale);
  document.body.classList.toggle("drawn", state.title !== null);
  showPieces(state.components, findings, isWanted);
  showDocuments(byId("sheets"), ofKind("sheets"));
  showDocuments(byId("rules"), ofKind("rules"));
  showDownloads(state.downloads, errors.length > 0);
  showSwitches(state.switches);
  showFindings(byId("findings"), findings, MOST_FINDINGS);
  showStats();
  showErrors(errors);
  showCount("pieces", copiesIn(pieces));
  showCount("sheets", sheetsIn(ofKind("sheets")));
  showCount("findings", findings.length, findings[0]?.severity);
  showStatus(...summary());
  if (scrollBeforeReload !== null && state.title !== null) {
    scrollTo(0, Number(scrollBeforeReload));
    scrollBeforeReload = null;
  }
}

function summary() {
  if (state.partial) return ["busy", "Drawing…"];
  if (state.stale) return ["error", "Waiting for a mended file"];
  const changed = state.components.flatMap(({ pieces }) => [
    ...new Set(pieces.filter((piece) => piece.change).map((piece) => piece.id)),
  ]);
  const parts = [];
  if (changed.length)
    parts.push(`${counted(changed.length, "piece")} changed (N goes to the next)`);
  if (state.removed.length > 3) parts.push(`${counted(state.removed.length, "piece")} removed`);
  else if (state.removed.length) parts.push(`${state.removed.join(", ")} removed`);
  return ["live", parts.join(" · ") || "Watching for saves"];
}

function showStatus(kind, text) {
  byId("status").className = kind;
  setText(byId("status"), text);
}

function showCount(tab, count, severity = "") {
  const badge = byId(`${tab}-tab`).querySelector(".count");
  badge.className = `count ${severity}`;
  setText(badge, count ? count.toLocaleString("en") : "");
}

function showErrors(errors) {
  const [heading, list] = byId("errors").children;
  const picture =
    state.stale && state.title !== null ? ". Behind this is the last good picture" : "";
  byId("errors").hidden = !errors.length;
  setText(heading, `${counted(errors.length, "error")}${picture}`);
  showFindings(list, errors, MOST_ERRORS);
}

function select(chosen) {
  scrolls.set(document.body.dataset.tab, scrollY);
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", String(tab === chosen));
    tab.tabIndex = tab === chosen ? 0 : -1;
    panelOf(tab).hidden = tab !== chosen;
  }
  document.body.dataset.tab = panelOf(chosen).id;
  showStats();
  history.replaceState(null, "", `?${panelOf(chosen).id}`);
  scrollTo(0, scrolls.get(panelOf(chosen).id) ?? 0);
}

// Each request is answered when the files next change. It also says which pieces are in sight,
// for the server to draw first, so it is made afresh once scrolling has stopped.
async function follow() {
  let request, settling;
  byId("pieces").addEventListener("sight", () => {
    clearTimeout(settling);
    settling = setTimeout(() => request?.abort(), 200);
  });
  let version = "";
  for (;;) {
    const seen = idsInSight()
      .slice(0, MOST_IN_SIGHT)
      .map((id) => ["seen", id.slice(0, 100)]);
    request = new AbortController();
    const { signal } = request;
    try {
      const response = await fetch(`/state?${new URLSearchParams([["after", version], ...seen])}`, {
        signal,
      });
      request = null;
      state = await response.json();
    } catch {
      if (signal.aborted) continue;
      version = "";
      showStatus("error", "The preview has stopped. Start it again, and this page carries on.");
      await new Promise((resume) => setTimeout(resume, 1000));
      continue;
    }
    if (state.version !== version) show();
    version = state.version;
  }
}

tabs.forEach((tab, index) => {
  tab.addEventListener("click", () => select(tab));
  tab.addEventListener("keydown", ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const next = tabs.at((index + step) % tabs.length);
    select(next);
    next.focus();
  });
});

addEventListener("keydown", (event) => {
  const isTyping =
    event.target === inputById("search") || event.target instanceof HTMLSelectElement;
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || dialogById("closer").open)
    return;
  const key = event.key.toLowerCase();
  const tab = key === "/" || key === "n" ? tabs[0] : tabs[Number(key) - 1];
  if (!tab) return;
  event.preventDefault();
  select(tab);
  if (key === "n") focusNextChange();
  else (key === "/" ? inputById("search") : tab).focus();
});

byId("filters").addEventListener("input", show);
inputById("search").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  openFirst(titleMatcher(inputById("search").value));
});
const zoom = () => document.body.style.setProperty("--zoom", inputById("zoom").value);
inputById("zoom").addEventListener("input", zoom);
inputById("zoom").value = sessionStorage.getItem("zoom") ?? "1";
zoom();
addEventListener("pagehide", () => {
  sessionStorage.setItem(location.search, String(scrollY));
  sessionStorage.setItem("zoom", inputById("zoom").value);
});
select(tabs.find((tab) => `?${panelOf(tab).id}` === location.search) ?? tabs[0]);
follow();

// Steps through the games in a report.

import { all, byId } from "./dom.js";
import { Felt } from "./felt.js";
import { showLog } from "./log.js";
import { unpack } from "./things.js";

const STEP_MS = 450;
const LOG_MOVES = 60;

/** @type {{films: Film[], parts: unknown[]}} */
const { films, parts } = JSON.parse(byId("films").textContent);
const felt = new Felt(byId("board"));
const [chooser, slider] = [byId("game", HTMLSelectElement), byId("step", HTMLInputElement)];
const playButton = byId("play");
let film = films[0];
let timer = 0;

/** @param {number} wanted */
function showStep(wanted) {
  const { moments, seats, result, opening } = film;
  const last = moments.length - 1;
  const step = Math.max(0, Math.min(wanted, last));
  const [round, seat, picture] = moments[step];
  slider.valueAsNumber = step;
  felt.show(unpack(parts, picture), {
    names: seats,
    player: step < last ? seat : null,
    viewer: null,
  });
  const now = step === last ? result : `Round ${round}, seat ${seat + 1} to play.`;
  byId("status").textContent = `Step ${step} of ${last}. ${now}`;
  byId("why").textContent = step === opening.step ? opening.why : "";
  const played = moments.map(([round, seat, , words], number) => ({ number, round, seat, words }));
  showLog(byId("log"), played.slice(Math.max(0, step - LOG_MOVES), step));
  if (step === last) pause();
}

function pause() {
  clearInterval(timer);
  timer = 0;
  playButton.textContent = "Play";
}

/** @param {number} step */
function jump(step) {
  pause();
  showStep(step);
}

/** @param {number} index */
function chooseFilm(index) {
  film = films[index];
  chooser.selectedIndex = index;
  slider.max = `${film.moments.length - 1}`;
  const passes = film.passes === 1 ? "1 pass is" : `${film.passes} passes are`;
  byId("passes").textContent = film.passes ? `${passes} left out.` : "";
  // The step before is drawn first, so that this one's changes are ringed.
  jump(film.opening.step - 1);
  jump(film.opening.step);
}

playButton.addEventListener("click", () => {
  if (timer) return pause();
  if (slider.value === slider.max) showStep(0);
  timer = setInterval(() => showStep(slider.valueAsNumber + 1), STEP_MS);
  playButton.textContent = "Pause";
});
byId("first").addEventListener("click", () => jump(0));
byId("previous").addEventListener("click", () => jump(slider.valueAsNumber - 1));
byId("next").addEventListener("click", () => jump(slider.valueAsNumber + 1));
byId("last").addEventListener("click", () => jump(Infinity));
slider.addEventListener("input", () => jump(slider.valueAsNumber));
chooser.addEventListener("change", () => chooseFilm(chooser.selectedIndex));

for (const link of all(document, "[data-game]")) {
  link.addEventListener("click", () => {
    chooseFilm(Number(link.dataset.game));
    byId("viewer").scrollIntoView();
    playButton.focus({ preventScroll: true });
  });
}

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || !(target instanceof Element)) return;
  if (target.closest("select, .table")) return;
  const [step, stride] = [slider.valueAsNumber, event.shiftKey ? 10 : 1];
  const steps = new Map([
    ["ArrowLeft", step - stride],
    ["ArrowRight", step + stride],
  ]);
  if (target.closest("#viewer")) steps.set("Home", 0).set("End", Infinity);
  const wanted = steps.get(key);
  if (wanted === undefined) return;
  event.preventDefault();
  jump(wanted);
});

chooseFilm(0);

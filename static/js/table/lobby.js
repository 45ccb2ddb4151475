// A lobby's forms save themselves as they are changed. This sees to it that Start begins the game
// that they show: a change that is lost is put back, and one that is refused stays, with its reason.

import { room, table } from "./table.js";

const saving = new Set(); // The forms whose change is on its way.
let startWaits = false;

const optionsIn = (table) => table.querySelector("#options-form");
const reason = () => optionsIn(table())?.querySelector(".errorlist");

room.addEventListener("htmx:beforeSend", ({ target: form, detail: { xhr } }) => {
  if (!form.matches("form[hx-trigger*=change]")) return;
  saving.add(form);
  // Only a newer change aborts it, and that one is sent next.
  let isReplaced = false;
  xhr.addEventListener("abort", () => (isReplaced = true));
  xhr.addEventListener("loadend", () => isReplaced || settle(form, xhr.status));
});

function settle(form, status) {
  saving.delete(form);
  if (status !== 200) {
    form.reset();
    startWaits = false;
    reason()?.scrollIntoView({ block: "nearest" });
  }
  if (!startWaits || saving.size) return;
  startWaits = false;
  document.getElementById("start-form")?.requestSubmit();
}

function holdStart(event) {
  if (event.target.id !== "start-form" || !(saving.size || reason())) return;
  event.preventDefault();
  event.stopPropagation(); // Or htmx would send it.
  if (saving.size) startWaits = true;
  else showReason();
}

function showReason() {
  Object.assign(reason(), { tabIndex: -1 }).focus({ preventScroll: true });
  optionsIn(table()).scrollIntoView();
}

room.addEventListener("submit", holdStart, { capture: true });

// The server keeps nothing of a refusal, so any other table would wipe it out.
document.addEventListener("table:rendering", ({ detail: { next } }) => {
  const [shown, coming] = [table(), next].map(optionsIn);
  if (reason() && !saving.has(shown)) coming?.replaceWith(shown.cloneNode(true));
});

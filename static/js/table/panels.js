// The menu and the other panels, the sheets that they open, and sharing a room's link.

import { share } from "../sharing.js";
import { room } from "./table.js";
import { mention } from "./toast.js";

const sheet = document.getElementById("sheet");

const opener = () => room.querySelector(".opener[open] > summary");
const panelOf = (summary) => document.getElementById(summary.getAttribute("aria-controls"));

function closePanel() {
  opener()?.focus();
  opener()?.parentElement.removeAttribute("open");
}

function toggled({ target }) {
  if (!target.open) return;
  // Before 17.2, Safari does not close the others of the same name by itself.
  const name = target.getAttribute("name");
  for (const other of room.querySelectorAll("details[name][open]")) {
    if (other !== target && other.getAttribute("name") === name) other.open = false;
  }
  // A panel may be far from its opener in the order of the page.
  const panel = target.matches(".opener") && panelOf(opener());
  if (panel && !panel.contains(document.activeElement)) panel.focus();
}

function shareLink(button) {
  // A toast would lie behind the dialog.
  const say = sheet.contains(button) ? (words) => (button.textContent = words) : mention;
  share(button.closest(".invite").querySelector("input"), "url", (outcome) => say(room.dataset[outcome]));
}

room.addEventListener("click", ({ target }) => {
  if (target === sheet) sheet.close();
  if (target.matches(".share")) shareLink(target);
  if (target.closest(".close-panel")) closePanel();
  // Not at once: htmx forgets which button was pressed when that button loses the focus.
  if (target.closest(".menu :is(a, button)")) setTimeout(closePanel);
});

// On the window, so that whatever else hears of the toggle finds only one open.
addEventListener("toggle", toggled, { capture: true });
addEventListener("keydown", ({ key }) => key === "Escape" && closePanel());
room.addEventListener("focusin", ({ target }) => {
  const summary = opener();
  if (summary && target !== summary && !panelOf(summary).contains(target)) summary.parentElement.open = false;
});

sheet?.addEventListener("htmx:afterSwap", () => sheet.open || sheet.showModal());

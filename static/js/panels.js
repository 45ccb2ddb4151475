// The menu and the other panels, the sheets that they open, and sharing a room's link.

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

async function share(link) {
  if (navigator.share) return navigator.share({ url: link.value }).catch(() => {});
  link.select();
  // Plain http has no clipboard API.
  await (navigator.clipboard?.writeText(link.value) ?? document.execCommand("copy"));
  mention(room.dataset.copied);
}

room.addEventListener("click", ({ target }) => {
  if (target === sheet) sheet.close();
  if (target.closest(".share")) share(target.closest(".invite").querySelector("input"));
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

sheet.addEventListener("htmx:afterSwap", () => sheet.open || sheet.showModal());

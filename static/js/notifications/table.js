// At a table over days: offers notifications until this device has answered, and clears those about this table.

import { mention } from "../table/toast.js";
import { check, dismiss, obstacle, turnOn } from "./device.js";

// On the root, since the button comes and goes with each new table.
const offer = (isOffered) => document.documentElement.toggleAttribute("data-offers-notifications", isOffered);

async function accept({ dataset }) {
  const cannotWork = obstacle();
  offer(false);
  const { state } = await turnOn();
  if (cannotWork) location.assign("/you/#notifications"); // Which says why, and what to do.
  else mention({ on: dataset.on, off: dataset.off, blocked: dataset.off }[state] ?? dataset.failed);
}

const clearIfInView = () => document.hidden || dismiss(document.getElementById("room").dataset.url);

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#notify");
  if (button) accept(button);
});

document.addEventListener("visibilitychange", clearIfInView);
clearIfInView();
check().then(({ unasked }) => offer(Boolean(unasked)));

// The card on You, which says how this device's notifications stand and switches them.

import { check, obstacle, turnOff, turnOn } from "./device.js";

const card = document.getElementById("notifications");
const button = card.querySelector("button");
let latest = check; // What Try again repeats.
let busy = false;

function show(state) {
  card.dataset.state = state;
  for (const part of card.querySelectorAll("[data-when]")) part.hidden = !part.dataset.when.split(" ").includes(state);
}

async function run(action) {
  if (busy) return;
  latest = action;
  button.setAttribute("aria-busy", (busy = true));
  const { state } = await action();
  button.setAttribute("aria-busy", (busy = false));
  show(obstacle() ?? state);
}

button.addEventListener("click", () => run({ on: turnOff, off: turnOn }[card.dataset.state] ?? latest));
// The player may be back from the device's settings.
document.addEventListener("visibilitychange", () => document.hidden || run(check));
run(check);

// A hand never comes back from the browser's history, or on a shared screen from sleep.

import { refresh, table } from "./table.js";

function hideHand() {
  for (const secret of table().querySelectorAll("#hand, #prompt, .prompt")) secret.replaceChildren();
}

addEventListener("pagehide", hideHand);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

let owesCover = false;

async function cover() {
  try {
    await refresh(true);
    owesCover = false;
  } catch {
    setTimeout(cover, 1000);
  }
}

function coverIfAsleep() {
  const { covers, state } = table().dataset;
  if (!document.hidden || covers === undefined || state !== "turn") return;
  hideHand();
  if (!owesCover) cover();
  owesCover = true;
}

document.addEventListener("visibilitychange", coverIfAsleep);
document.addEventListener("table:rendered", coverIfAsleep);

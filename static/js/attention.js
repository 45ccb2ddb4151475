// The tab's title and icon say when it is your turn, and the screen stays awake during a game.

import { room, table } from "./table.js";

const icon = document.querySelector("link[rel=icon]");
const usual = { title: document.title, icon: icon.href };
let wakeLock = null;

function signalTurn() {
  const calling = document.hidden && table().dataset.state === "turn";
  document.title = calling ? `● ${room.dataset.yourTurn} · ${usual.title}` : usual.title;
  const address = calling ? room.dataset.turnIcon : usual.icon;
  if (icon.getAttribute("href") !== address) icon.href = address;
}

function stayAwake() {
  const wanted = !document.hidden && !["lobby", "game-over"].includes(table().dataset.state);
  if (wanted) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}

for (const event of ["table:drawn", "visibilitychange"]) {
  document.addEventListener(event, signalTurn);
  document.addEventListener(event, stayAwake);
}

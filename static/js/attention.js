// The tab's title and icon name the game and say when it is your turn; the screen stays awake during a game.

import { room, table } from "./table.js";

const icon = document.querySelector("link[rel=icon]");
const usualIcon = icon.href;
let wakeLock = null;

function showTitle() {
  const { state, title } = table().dataset;
  const calling = document.hidden && state === "turn";
  for (const label of room.querySelectorAll(".game-title")) label.textContent = title;
  document.title = calling ? `● ${room.dataset.yourTurn} · ${title}` : title;
  const address = calling ? room.dataset.turnIcon : usualIcon;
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
  document.addEventListener(event, showTitle);
  document.addEventListener(event, stayAwake);
}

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

async function lockScreen() {
  try {
    const lock = await navigator.wakeLock.request("screen");
    lock.onrelease = () => (wakeLock = null);
    return lock;
  } catch {
    wakeLock = null; // So that it is asked for again.
  }
}

function stayAwake() {
  if (!navigator.wakeLock) return; // Plain http has none.
  if ("overDays" in room.dataset) return; // The next move may be tomorrow's.
  const wanted = !document.hidden && !["lobby", "game-over"].includes(table().dataset.state);
  if (wanted) wakeLock ??= lockScreen();
  else wakeLock?.then((lock) => lock?.release());
}

for (const event of ["table:rendered", "visibilitychange"]) {
  document.addEventListener(event, showTitle);
  document.addEventListener(event, stayAwake);
}

// Safari refuses a page's first lock unless it follows a tap or a key.
for (const gesture of ["click", "keydown"]) addEventListener(gesture, stayAwake, { capture: true });

// The tab's title and icon name the game and say when it is your turn; the screen stays awake during a game.

import { keepAwake } from "../awake.js";
import { room, table } from "./table.js";

const icon = document.querySelector("link[rel=icon]");
const usualIcon = icon.href;

function showTitle() {
  const { state, title } = table().dataset;
  const calling = document.hidden && state === "turn";
  for (const label of room.querySelectorAll(".game-title")) label.textContent = title;
  document.title = calling ? `● ${room.dataset.yourTurn} · ${title}` : title;
  const address = calling ? room.dataset.turnIcon : usualIcon;
  if (icon.getAttribute("href") !== address) icon.href = address;
}

// Over days, the next move may be tomorrow's.
const isInPlay = () => !("overDays" in room.dataset) && !["lobby", "game-over"].includes(table().dataset.state);

for (const event of ["table:rendered", "visibilitychange"]) document.addEventListener(event, showTitle);
document.addEventListener("table:rendered", keepAwake(isInPlay));

// The order that the player has put their tiles in.

import { calm } from "../board/camera.js";
import { heldOf, itemAround, itemsIn } from "./items.js";
import { KEYS_KEPT, storedKeys } from "./stored.js";

const SLIDE = { duration: 160, easing: "ease-out" };

const order = storedKeys("dominoes:order");
const news = document.getElementById("hand-news");

export function keepOrder() {
  const now = itemsIn().map((item) => item.dataset.key);
  order.write([...order.read().filter((key) => !now.includes(key)), ...now]);
}

// Tiles that the list does not have, such as those drawn since, stay last.
function arrange(root) {
  const [items, keys] = [itemsIn(root), order.read()];
  const rank = ({ dataset }) => (keys.includes(dataset.key) ? keys.indexOf(dataset.key) : KEYS_KEPT);
  const sorted = [...items].sort((one, other) => rank(one) - rank(other));
  if (sorted.some((item, index) => item !== items[index])) items[0].parentElement.append(...sorted);
  items[0]?.parentElement.setAttribute("aria-describedby", "hand-keys");
  // So that a tile that cannot be played can still be reached, and moved.
  for (const item of items) if (item.matches("span")) item.tabIndex = 0;
}

// The others move round it, since an element that is moved loses the focus and the finger.
export function moveItem(item, index) {
  const items = itemsIn();
  const from = items.indexOf(item);
  if (index === from) return;
  const before = items.map((each) => each.getBoundingClientRect());
  if (index > from) item.before(...items.slice(from + 1, index + 1));
  else item.after(...items.slice(index, from));
  if (!calm.matches) items.forEach((each, n) => slide(each, before[n]));
  heldOf(item).scrollIntoView({ block: "nearest", inline: "nearest" });
}

// Only the picture slides, so that the item itself says at once where it now is.
function slide(item, from) {
  const to = item.getBoundingClientRect();
  if (from.x === to.x && from.y === to.y) return;
  const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
  for (const part of heldOf(item).children) part.animate({ translate }, SLIDE);
}

export function shift(held, by) {
  const [item, items] = [itemAround(held), itemsIn()];
  const index = Math.max(0, Math.min(items.length - 1, items.indexOf(item) + by));
  moveItem(item, index);
  keepOrder();
  news.textContent = news.dataset.moved.replace("{position}", index + 1).replace("{count}", items.length);
}

document.addEventListener("table:rendering", ({ detail: { next } }) => arrange(next));
arrange(document);

// The children of #hand, one to a tile. Each is its `.held` picture or button, or a pick around it.

export const itemsIn = (root = document) => [...root.querySelectorAll("#hand > [data-key]")];
export const itemAround = (element) => element.closest?.("#hand > [data-key]");
export const heldOf = (item) => item.querySelector(".held") ?? item;
export const pictureOf = (item) => item.querySelector("[data-tile]");
export const tileOf = (item) => pictureOf(item).dataset.tile;
export const findItem = (tile, root) => itemsIn(root).find((item) => tileOf(item) === tile);

export function closePicks() {
  for (const pick of document.querySelectorAll("#hand .pick[open]")) pick.open = false;
}

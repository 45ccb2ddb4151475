// The viewer's own tile leaves the hand at once, and waits at its place for the server's answer.
//
// `tile:sent` tells other scripts that it has set off, and for how long it will fly. Once the
// server has laid it, it carries `data-own`, so that nothing else flies it in.

import { calm } from "../board/camera.js";
import { landing } from "../board/registry.js";
import { closePicks, findItem, itemAround, pictureOf, tileOf } from "./items.js";
import { FLIGHT_MS, LooseTile } from "./loose.js";

let own = null; // The tile that was sent last.

const laidIn = (root) => [...(root?.querySelectorAll(`#line [data-tile="${own.tile}"]`) ?? [])];
const laidTile = () => landing().laid().find(({ dataset }) => dataset.tile === own.tile);

export function sendTile(button, dragged) {
  const item = itemAround(button);
  const loose = dragged ?? new LooseTile(item);
  const [tile, action] = [tileOf(item), button.value];
  const sent = (own = { tile, action, picture: pictureOf(item).cloneNode(true), isAwaited: true, isFlying: true });
  document.dispatchEvent(new CustomEvent("tile:sent", { detail: { tile, duration: calm.matches ? 0 : FLIGHT_MS } }));
  closePicks();
  show();
  landing().reveal(action);
  loose.fly(() => own === sent && landing().target(own, laidTile()), () => {
    sent.isFlying = false;
    show();
  });
}

// The server has answered. A tile that it did not lay is back in the hand.
export function settleTile() {
  own.isAwaited = false;
  own.place?.covers?.classList.remove("covered");
  show();
}

// Whether the tile was laid where it was sent, and not elsewhere by another tab or the timer.
export function isOnTable() {
  const laid = laidTile();
  return Boolean(laid) && landing().isAsSent(own, laid);
}

function mark(root) {
  findItem(own.tile, root)?.classList.toggle("sent", own.isAwaited);
  for (const laid of laidIn(root)) {
    laid.toggleAttribute("data-own", true);
    laid.toggleAttribute("data-flying", own.isFlying);
  }
}

function show() {
  if (!own) return;
  mark(document);
  for (const copy of document.querySelectorAll("#line .awaited")) copy.remove();
  if (own.isAwaited && document.querySelector(`#hand [value="${own.action}"]`)) landing().expect(own);
}

document.addEventListener("table:rendering", ({ detail: { next } }) => {
  // After an undo or a new deal, the same tile may be laid by someone else.
  if (own && !own.isAwaited && !laidIn(next).length) own = null;
  if (own) mark(next);
});
document.addEventListener("table:rendered", show);

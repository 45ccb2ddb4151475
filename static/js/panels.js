// The menu, the sheets that it opens, and sharing a room's link.

import { room } from "./table.js";
import { mention } from "./toast.js";

const sheet = document.getElementById("sheet");

async function share() {
  const link = document.getElementById("link");
  if (navigator.share) return navigator.share({ url: link.value }).catch(() => {});
  link.select();
  // Plain http has no clipboard API.
  await (navigator.clipboard?.writeText(link.value) ?? document.execCommand("copy"));
  mention(room.dataset.copied);
}

room.addEventListener("click", ({ target }) => {
  if (target === sheet) sheet.close();
  if (target.closest("#share")) share();
  // Not at once: htmx forgets which button was pressed when that button loses the focus.
  const menu = target.closest(".menu :is(a, button)")?.closest(".menu");
  if (menu) setTimeout(() => menu.hidePopover());
});

sheet.addEventListener("htmx:afterSwap", () => sheet.open || sheet.showModal());

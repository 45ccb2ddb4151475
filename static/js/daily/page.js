// The daily deal's page: passing on its line, and keeping to the device's date.

import { copy, share } from "../sharing.js";
import "../time_zone.js";

const line = document.getElementById("share-line");

if (line) {
  const [note, copyButton, shareButton] = ["share-note", "copy", "share"].map((id) => document.getElementById(id));
  const say = (outcome) => (note.textContent = note.dataset[outcome]);
  copyButton.hidden = false;
  shareButton.hidden = !navigator.share;
  copyButton.addEventListener("click", () => copy(line, say));
  shareButton.addEventListener("click", () => share(line, "text", say));
}

// A first visit is rendered before the server knows the time zone, and a page may be left overnight.
function keepToDate() {
  const now = new Date();
  const today = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  if (document.hidden || today === document.querySelector(".daily").dataset.today) return;
  // Only once for a date, since the server may not know the zone, or agree on the time.
  if (history.state?.reloadedFor === today) return;
  history.replaceState({ reloadedFor: today }, "");
  location.reload();
}

keepToDate();
setInterval(keepToDate, 60_000);
document.addEventListener("visibilitychange", keepToDate);

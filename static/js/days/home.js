// Keeps the home page's list of games, its title and the app's badge true while it stays open.

import { showBadge } from "./badge.js";

const EVERY = 60_000;

const countIn = (page) => page.querySelector("meta[name=waiting-games]");
const wordsIn = (page) => page.querySelector(".resume")?.textContent;
const mayChange = "mayChange" in countIn(document).dataset;

async function refresh() {
  const response = await fetch(location.pathname, { signal: AbortSignal.timeout(8000) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!response.ok || !countIn(page)) return;
  document.title = page.title;
  showBadge(Number(countIn(page).content));
  const [shown, fresh] = [document, page].map((each) => each.querySelector(".resume"));
  // Not under a pointer or the focus, where it would change what is about to be pressed.
  const isInUse = document.hasFocus() && shown?.matches(":hover, :focus-within");
  if (wordsIn(page) === wordsIn(document) || isInUse) return;
  shown?.remove();
  if (fresh) document.querySelector(".hero").after(fresh);
}

const tryRefreshing = () => refresh().catch(() => {}); // The next try will do.

showBadge(Number(countIn(document).content));
document.addEventListener("visibilitychange", () => document.hidden || tryRefreshing());
if (mayChange) setInterval(tryRefreshing, EVERY);

// Tells the server while the table is in view, and shows the news that it answers with.

import { post } from "../posting.js";
import { shownVersion, table } from "../table/table.js";
import { showBadge } from "./badge.js";
import { playNews } from "./news.js";

const EVERY = 60_000;

const days = document.getElementById("days");
let wanted = document.hidden ? "all" : ""; // A page that opens in view came with its news.
let isAsking = false;
let isOwed = false;

async function ask() {
  const version = shownVersion();
  const { moved } = table().dataset;
  const response = await post(days.dataset.look, { version, news: wanted });
  if (response.status !== 200) return; // The table has moved on, and the next one will ask.
  const { news, waiting, others } = await response.json();
  if (!document.hidden) wanted = "notes";
  days.dataset.others = others;
  showBadge(waiting);
  if (!news) return;
  days.innerHTML = news;
  playNews(moved === table().dataset.moved);
}

async function look() {
  if (document.hidden) wanted = "all";
  if (document.hidden || !("seated" in table().dataset)) return;
  if (isAsking) return void (isOwed = true);
  [isAsking, isOwed] = [true, false];
  await ask().catch(() => {}); // The socket says when the network is down.
  isAsking = false;
  if (isOwed) look();
}

for (const event of ["table:rendered", "visibilitychange"]) document.addEventListener(event, look);
setInterval(look, EVERY);
if (!document.hidden) playNews(true);
look();

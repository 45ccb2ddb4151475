// Counts down to a night's time limit, which is given on the server's clock.

let skew = 0;

export function setServerTime(now) {
  skew = now - Date.now();
}

export function showTimeLeft() {
  for (const limit of document.querySelectorAll("[data-time-up]")) {
    const left = Math.max(0, Math.ceil((limit.dataset.timeUp - Date.now() - skew) / 1000));
    const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    const timer = limit.querySelector("[role=timer]");
    if (timer.textContent === clock) continue;
    timer.textContent = clock;
    limit.querySelector(".until").hidden = !left;
    limit.querySelector(".after").hidden = Boolean(left);
  }
}

setServerTime(Number(document.querySelector("[data-now]").dataset.now));
setInterval(showTimeLeft, 250);

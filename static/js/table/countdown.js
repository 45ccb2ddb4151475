// Counts down to a deadline that is given on the server's clock, which may differ from this one.

let skew = 0;

export function setServerTime(now) {
  skew = now - Date.now();
}

function tick() {
  for (const countdown of document.querySelectorAll(".countdown")) {
    const left = Math.max(0, Math.ceil((countdown.dataset.until - Date.now() - skew) / 1000));
    if (countdown.textContent !== String(left)) countdown.textContent = left;
    countdown.classList.toggle("urgent", left <= 10);
  }
}

setServerTime(Number(document.getElementById("room").dataset.now));
setInterval(tick, 250);
document.addEventListener("table:rendered", tick);

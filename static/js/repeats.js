// One tap does one thing. A second tap at the same spot, or a second press of the same key, is
// ignored while the control is pending, and for a moment by whatever then takes its place.
// A control that is marked `data-repeatable` answers again as soon as it is no longer pending.
//
// Not a module: it must be listening before a new page can be tapped, and before other scripts.

"use strict";

{
  const SETTLING_MS = 500;
  const LEAVING_MS = 5000; // Nothing tells a page that the visit to the next one was stopped.
  const SLOP = 20; // In px: how far a finger strays between two taps.
  const CONTROLS = "a, button, summary, label, dialog";
  const STORED = "dominoes:tap";

  const pending = new Set();
  const changes = new MutationObserver(markReplacement);
  let key = null; // The key that was pressed last, unless a pointer has been since.
  let last = null; // The latest tap or press, while it can be repeated: see `remember`.
  let marked = null;

  const controlOf = (element) => element?.closest(CONTROLS) ?? null;
  const isRepeatable = (control) => control?.matches("[data-repeatable]");
  const isSwitch = (control) => control?.matches("[aria-pressed]");
  const isModified = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

  // A press has a `key`, and a tap a `spot`. One that is `sent` has asked the server, or thrown a switch.
  function remember(press) {
    forget();
    last = press;
    changes.observe(document, { subtree: true, childList: true, attributes: true });
    settle(press);
  }

  function settle(press) {
    clearTimeout(press.timer);
    press.timer = setTimeout(() => press === last && forget(), SETTLING_MS);
  }

  function forget() {
    changes.disconnect();
    last = null;
    mark(null);
  }

  // Returns the function to call when the answer has come.
  function awaitAnswer(control) {
    const press = last ?? {};
    press.sent = true;
    clearTimeout(press.timer);
    pending.add(control);
    return () => {
      pending.delete(control);
      settle(press);
    };
  }

  // The pointer passes through a marked control, so that it does not look pressed when it is not.
  function mark(control) {
    marked?.removeAttribute("data-settling");
    marked = control;
    marked?.setAttribute("data-settling", "");
    changes.takeRecords();
  }

  function markReplacement() {
    if (!last?.spot) return;
    mark(null);
    const control = controlOf(document.elementFromPoint(last.spot.x, last.spot.y));
    last.replaced = last.control !== null && control !== last.control;
    const isSpared = isRepeatable(control) || control?.matches("dialog");
    if ((last.sent || last.replaced) && !isSpared) mark(control);
  }

  function isAtLastSpot({ x, y }) {
    const box = marked?.getBoundingClientRect();
    const isOnMarked = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    return isOnMarked || Math.hypot(x - last.spot.x, y - last.spot.y) <= SLOP;
  }

  function isRepeat(press) {
    if (pending.has(press.control)) return true;
    if (!last || isRepeatable(press.control)) return false;
    if (press.key?.startsWith("Arrow")) return false; // It clicks each radio button that it passes.
    if (press.key) return press.key === last.key && (last.sent || press.control !== last.control);
    markReplacement();
    return press.spot && last.spot && isAtLastSpot(press.spot) && (last.sent || last.replaced);
  }

  function judge(event) {
    if (event.detail && isModified(event)) return;
    const control = controlOf(event.target);
    const spot = { x: event.clientX, y: event.clientY };
    // With neither a spot nor a key, it is a script passing on a tap that was judged already.
    const press = event.detail ? { control, spot, sent: isSwitch(control) } : { control, key };
    if (isRepeat(press)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (press.spot || press.key) remember(press);
  }

  function leaveBy(control, loadsAPage) {
    setTimeout(awaitAnswer(control), loadsAPage ? LEAVING_MS : 0);
  }

  function followLink(event) {
    const link = event.target.closest("a[href]");
    if (!link || event.defaultPrevented || isModified(event)) return;
    leaveBy(link, !link.matches("[download], [href^='#']"));
  }

  function submitForm({ target, submitter, defaultPrevented }) {
    if (!defaultPrevented) leaveBy(submitter ?? target, target.method !== "dialog");
  }

  function sendInPlace({ detail: { xhr, requestConfig } }) {
    const { submitter, target } = requestConfig.triggeringEvent ?? {};
    const control = submitter ?? controlOf(target);
    // A menu of options sends its form too, but is never chosen from twice by mistake.
    if (control && !target.matches("select")) xhr.addEventListener("loadend", awaitAnswer(control));
  }

  function sendMove({ detail: { button, unattended, ended } }) {
    if (!unattended) ended.then(awaitAnswer(button));
  }

  function pressKey(event) {
    key = event.key;
    if (last && key !== last.key) forget();
  }

  // The next page takes this one's place under the finger. Storage is refused if cookies are.
  function handOver() {
    try {
      if (last?.sent && last.spot) sessionStorage.setItem(STORED, JSON.stringify(last.spot));
    } catch {}
    pending.clear();
    forget();
  }

  function takeOver() {
    try {
      const spot = JSON.parse(sessionStorage.getItem(STORED));
      sessionStorage.removeItem(STORED);
      if (!spot) return;
      remember({ spot });
      addEventListener("DOMContentLoaded", awaitAnswer(document));
    } catch {}
  }

  // A form on a page that Back has restored is filled in anew, and is no repeat of the last.
  function renewTokens({ persisted }) {
    if (!persisted) return;
    for (const field of document.getElementsByName("form_token")) field.value = Math.random();
  }

  addEventListener("pointerdown", () => (key = null), { capture: true });
  addEventListener("keydown", pressKey, { capture: true });
  addEventListener("click", judge, { capture: true });
  addEventListener("click", followLink);
  addEventListener("submit", submitForm);
  addEventListener("htmx:beforeSend", sendInPlace);
  document.addEventListener("move:sent", sendMove);
  addEventListener("scroll", markReplacement);
  addEventListener("toggle", markReplacement, { capture: true });
  addEventListener("pagehide", handOver);
  addEventListener("pageshow", renewTokens);
  takeOver();
}

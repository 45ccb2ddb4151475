// One tap does one thing. A control is deaf until it is answered. A second tap at the same spot, or
// press of the same key, is ignored if it is too soon for the player to have seen what the first did.
// A control within `data-repeatable` may be tapped again as soon as it is answered.
//
// Not a module: it must be listening before a new page can be tapped, and before other scripts.

"use strict";

{
  const DOUBLE_TAP_MS = 400; // From one touch to the next. A key has none: it does step after step.
  const AFTER_CLICK_MS = 250; // To see what a click did, and act on it.
  const AFTER_ANSWER_MS = 150; // Less, for a player who is waiting for it.
  const HAND_OVER_MS = 800; // More, if the tap would show the next person's tiles.
  const LEAVING_MS = 5000; // Nothing tells a page that the visit to the next one was stopped.
  const SLOP = 20; // In px: how far a finger strays between two taps.
  const CONTROLS = "a, button, summary, label, .held";
  const FIELDS = "input:not([type=radio], [type=checkbox]), select, textarea"; // A double click selects their text.
  const STORED = "dominoes:tap";

  const pending = new Set();
  // An element that covers the spot of a tap, so that a second one does not light, focus or open anything.
  const shield = Object.assign(document.createElement("div"), { id: "tap-shield" });
  let shieldTimer = 0;
  let press = null; // The pointer or key that went down last, until it clicks a control.
  let last = null; // The press that did, with that `control`, and `until` when a second is too soon.

  const mayRepeat = (control) => control && control === last?.control && control.closest("[data-repeatable]");
  const isModified = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

  function controlOf(element) {
    if (!element || element.matches(FIELDS)) return null;
    return element.matches("dialog") ? element : element.closest(CONTROLS); // Its backdrop closes a dialog.
  }

  function guardUntil(time) {
    if (!last) return;
    const { x, y } = last;
    last.until = Math.max(last.until ?? 0, time);
    shield.remove();
    if (x === undefined || mayRepeat(controlOf(document.elementFromPoint(x, y)))) return;
    shield.style.cssText = `left: ${x - SLOP}px; top: ${y - SLOP}px; padding: ${SLOP}px`;
    (document.querySelector("dialog[open]") ?? document.documentElement).append(shield);
    clearTimeout(shieldTimer);
    shieldTimer = setTimeout(() => shield.remove(), last.until - performance.now());
  }

  function forget() {
    last = null;
    shield.remove();
  }

  // Record a press at the event's own time, which is right however late a busy page hears of it.
  function notePress({ key, repeat, clientX: x, clientY: y, timeStamp }) {
    const isSame = key ? key === last?.key : Math.abs(x - last?.x) <= SLOP && Math.abs(y - last?.y) <= SLOP;
    if (!isSame) forget();
    // An arrow clicks each radio button that it passes.
    press = key?.startsWith("Arrow") ? null : { key, x, y, timeStamp, isHeld: repeat, isEarly: timeStamp < last?.until };
  }

  // A click with no press is a screen reader's, or a label or script passing on one that was judged.
  function judge(event) {
    const control = controlOf(event.target);
    const isRepeat = (press?.isHeld || press?.isEarly) && !mayRepeat(control);
    if (isRepeat || pending.has(control)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (press && control) {
      last = { ...press, control };
      guardUntil(Math.max(event.timeStamp + AFTER_CLICK_MS, press.key ? 0 : press.timeStamp + DOUBLE_TAP_MS));
    }
    if (isRepeat || control) press = null;
  }

  // Returns the function to call when the answer has come.
  function awaitAnswer(control) {
    pending.add(control);
    return () => {
      pending.delete(control);
      const handsOver = !last?.key && document.getElementById("reveal-form");
      guardUntil(performance.now() + (handsOver ? HAND_OVER_MS : AFTER_ANSWER_MS));
    };
  }

  function leaveBy(control) {
    pending.add(control);
    setTimeout(() => pending.delete(control), LEAVING_MS);
  }

  function followLink(event) {
    const link = event.target.closest("a[href]:not([download], [href^='#'])");
    if (link && !event.defaultPrevented && !isModified(event)) leaveBy(link);
  }

  function submitForm({ target, submitter, defaultPrevented }) {
    if (submitter && !defaultPrevented && target.method !== "dialog") leaveBy(submitter);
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

  // The next page takes this one's place under the finger. Storage is refused if cookies are.
  function handOver() {
    try {
      if (pending.has(last?.control) && !last.key) sessionStorage.setItem(STORED, JSON.stringify({ x: last.x, y: last.y }));
    } catch {}
    pending.clear();
    forget();
  }

  function takeOver() {
    try {
      last = JSON.parse(sessionStorage.getItem(STORED));
      sessionStorage.removeItem(STORED);
    } catch {}
    const guard = () => guardUntil(performance.now() + DOUBLE_TAP_MS);
    guard();
    if (last) requestAnimationFrame(guard); // When the page is first seen.
  }

  // A form on a page that Back has restored is filled in anew, and is no repeat of the last.
  function renewTokens({ persisted }) {
    if (!persisted) return;
    for (const field of document.getElementsByName("form_token")) field.value = Math.random();
  }

  for (const event of ["pointerdown", "keydown"]) addEventListener(event, notePress, { capture: true });
  addEventListener("keyup", () => press?.isHeld && (press = null)); // Space clicks once, as it is let go.
  // Not on the window, where a click that is no tap, such as the end of a drag, is stopped first.
  document.addEventListener("click", judge, { capture: true });
  addEventListener("click", followLink);
  addEventListener("submit", submitForm);
  addEventListener("htmx:beforeSend", sendInPlace);
  document.addEventListener("move:sent", sendMove);
  addEventListener("pagehide", handOver);
  addEventListener("pageshow", renewTokens);
  shield.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays where it is.
  takeOver();
}

// Turns this device's notifications on and off. Each function gives the `state` that they are then in:
//
//   on, off
//   insecure, uninstalled, unsupported, blocked    they cannot work here: see `obstacle`
//   offline, failed, unknown                       the site or the push service did not answer, or the one refused the other

import "./subscription.js";

const { subscribe, unsubscribe, withServer } = self.pushSubscription;

// An iPad says that it is a Mac, but has a touch screen.
const isApplePortable = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

export function obstacle() {
  if (!isSecureContext) return "insecure";
  if (!(navigator.serviceWorker && self.PushManager && self.Notification)) {
    return isApplePortable && !navigator.standalone ? "uninstalled" : "unsupported";
  }
  return Notification.permission === "denied" ? "blocked" : null;
}

const registered = () => navigator.serviceWorker?.getRegistration();
const attempt = (work) => withServer(work).catch((error) => ({ state: error.state ?? "failed" }));

async function start(server) {
  await navigator.serviceWorker.register("/service-worker.js");
  await subscribe(await navigator.serviceWorker.ready, server);
  return { state: "on" };
}

// Mends a subscription that either side has lost, and never asks for permission. `unasked` says whether to offer them.
export const check = () =>
  attempt(async (server) => {
    const state = obstacle();
    if (state) return { state, unasked: !server.choice && state !== "blocked" };
    if (server.choice === "on" && Notification.permission === "granted") return start(server);
    return { state: "off", unasked: server.choice !== "off" };
  });

export const turnOff = () =>
  attempt(async (server) => {
    await unsubscribe(await registered(), server);
    return { state: obstacle() ?? "off" };
  });

// Call it straight from a tap, or the browser will not ask.
export async function turnOn() {
  const allowed = !obstacle() && (await Notification.requestPermission()) === "granted";
  return allowed ? attempt(start) : turnOff();
}

export async function dismiss(tag) {
  for (const shown of (await (await registered())?.getNotifications?.({ tag })) ?? []) shown.close();
}

// The service worker. It shows what is pushed, and has no part in loading pages.
// The stub in games/notifications/views.py loads it, and defines ICON and BADGE.

// Every push shows something, since Safari ends a subscription whose pushes do not.
function show({ title, body, lang, url, waiting }) {
  const options = { body, lang, icon: ICON, badge: BADGE, tag: url, renotify: true, data: { url } };
  const counted = navigator.setAppBadge?.(waiting).catch(() => {});
  return Promise.all([registration.showNotification(title, options), counted]);
}

async function openTable(url) {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const atTable = windows.find((each) => new URL(each.url).pathname === url);
  return atTable ? atTable.focus() : clients.openWindow(url);
}

const renew = (server) => server.choice === "on" && pushSubscription.subscribe(registration, server);

addEventListener("install", () => skipWaiting());
addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
addEventListener("pushsubscriptionchange", (event) => event.waitUntil(pushSubscription.withServer(renew)));

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data.url));
});

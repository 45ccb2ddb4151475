// Shows on the app's icon how many games wait. Most browsers have no such badge outside an installed app.

export function showBadge(waiting) {
  navigator.setAppBadge?.(waiting).catch(() => {});
}

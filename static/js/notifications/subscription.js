// Keeps this browser's push subscription and the server's copy of it the same.
//
// Pages and the service worker both use it, and Firefox 128 has no modules in a service worker. So it exports nothing,
// and defines `pushSubscription`.

self.pushSubscription = (() => {
  const PATIENCE = 20_000;

  // An error's `state` is one of those that device.js lists.
  const failure = (state) => Object.assign(new Error(state), { state });

  async function ask(address, options = {}) {
    const response = await fetch(address, { ...options, signal: AbortSignal.timeout(PATIENCE) }).catch(() => null);
    if (!response?.ok) throw failure(response?.status === 422 ? "unknown" : "offline");
    return response;
  }

  const post = (address, server, fields = {}) =>
    ask(address, { method: "POST", headers: { "X-CSRFToken": server.token }, body: new URLSearchParams(fields) });

  // With no connection, a browser may try to subscribe for ever.
  const inTime = (promise) =>
    Promise.race([promise, new Promise((_, reject) => setTimeout(reject, PATIENCE, failure("failed")))]);

  async function subscribe({ pushManager }, server) {
    // One that the server lacks may have been reported gone, or made for another key.
    const held = await pushManager.getSubscription();
    if (held && held.endpoint !== server.endpoint) await held.unsubscribe();
    const made = await inTime(pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: server.key }));
    const { endpoint, keys } = made.toJSON();
    await post("/push/", server, { endpoint, ...keys });
  }

  async function unsubscribe(registration, server) {
    await post("/push/off/", server);
    await (await registration?.pushManager?.getSubscription())?.unsubscribe();
  }

  // Calls `work` with what the server knows of this device. Tabs take turns, where the browser has locks.
  function withServer(work) {
    const run = async () => work(await (await ask("/push/")).json());
    return navigator.locks ? navigator.locks.request("push", run) : run();
  }

  return { subscribe, unsubscribe, withServer };
})();

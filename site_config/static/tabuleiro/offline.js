// Installs the service worker, once the page has what it needs itself.

export const isOfflinePage = "offline" in document.body.dataset;
/** Browsers offer it only over https and on localhost. */
export const canWorkOffline = Boolean(navigator.serviceWorker);

async function register() {
  const address = `/service-worker.js?language=${document.documentElement.lang}`;
  try {
    await navigator.serviceWorker.register(address);
  } catch {
    // Storage is blocked, or the signal went. The site works without it, and the next page tries.
  }
  navigator.serviceWorker.controller?.postMessage(new URL("..", import.meta.url).pathname);
}

if (canWorkOffline && !isOfflinePage) addEventListener("load", register);
for (const button of document.querySelectorAll("[data-reload]")) {
  button.addEventListener("click", () => location.reload());
}

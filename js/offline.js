// Installs the service worker, and offers a reload when it has fetched a new release.

/** @param {ServiceWorkerContainer} container @returns {Promise<void>} */
async function install(container) {
  const registration = await container.register("sw.js");
  const hasRelease = () => container.controller !== null;
  let controlled = hasRelease();
  let reloading = false;

  const offer = () => document.getElementById("update")?.removeAttribute("hidden");
  const watch = () =>
    registration.installing?.addEventListener("statechange", () => registration.waiting && hasRelease() && offer());

  if (registration.waiting && controlled) offer();
  watch();
  registration.addEventListener("updatefound", watch);

  container.addEventListener("controllerchange", () => {
    if (reloading) location.reload();
    // Another tab took the new release; this one keeps its own files until it reloads.
    else if (controlled) offer();
    controlled = true;
  });

  document.getElementById("update-reload")?.addEventListener("click", () => {
    reloading = true;
    if (registration.waiting) registration.waiting.postMessage("activate");
    else location.reload();
  });

  document.addEventListener("visibilitychange", () => {
    // Offline, the check fails and the release in hand stays.
    if (!document.hidden) registration.update().catch(() => {});
  });
}

// Plain HTTP and blocked storage have no service workers; the site then needs the network.
Promise.resolve()
  .then(() => install(navigator.serviceWorker))
  .catch(() => {});

export {};

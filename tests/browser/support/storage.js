// Ways for storage to fail. Each runs in the page: pass it to `evaluate` or `addInitScript`.

/** Fills the real quota to the last character, as another site on the origin might. */
export function fillStorage() {
  for (let size = 1 << 22, index = 0; size >= 1; index++) {
    try {
      localStorage.setItem(`filler${index}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

/** Frees most of what `fillStorage` took. */
export function makeRoom() {
  localStorage.removeItem("filler0");
}

export function fillDatabase() {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
}

/** Denies access to the named stores, as a browser that blocks site data does. */
export function block(stores) {
  const get = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  for (const name of stores) Object.defineProperty(window, name, { get });
}

/** Keeps every request to the database waiting, until the function that it gives is called. */
export async function holdDatabase(page) {
  const hold = await page.evaluateHandle(async () => {
    const opening = indexedDB.open("locanda");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction("records", "readwrite").objectStore("records");
    const hold = { on: true };
    const keepBusy = () => hold.on && (store.count("").onsuccess = keepBusy);
    keepBusy();
    opening.result.close();
    return hold;
  });
  return () => hold.evaluate((hold) => (hold.on = false));
}

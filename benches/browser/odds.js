// Times the odds screen with the built-in pack and with larger ones: from choosing a container
// until its odds are worked out, in the page and laid out.
import { chromium } from "@playwright/test";
import { button, field } from "../../tests/browser/support/controls.js";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { largePack, openPack } from "../../tests/browser/support/packs.js";
import { serve } from "../../tests/browser/support/server.js";

const BUILT_IN = JSON.parse(largePack(0).buffer).pack;
const RUNS = Number(process.env.RUNS ?? 15);

/** Runs in the page. Gives the median time for each of the drop-down's first `count` choices. */
async function timed(select, { count, runs }) {
  const odds = document.querySelector(".odds-source");
  const times = Array.from({ length: count }, () => []);
  for (let step = 1; step <= runs * count; step++) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const before = odds.textContent;
    const start = performance.now();
    select.selectedIndex = step % count;
    select.dispatchEvent(new Event("change", { bubbles: true }));
    // The page's updates are microtasks, so they all run before a message arrives.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    odds.getBoundingClientRect();
    times[step % count].push(performance.now() - start);
    if (odds.textContent === before) throw new Error("The odds did not change");
  }
  return times.map((own) => own.sort((first, second) => first - second)[runs >> 1]);
}

const site = await serve();
const browser = await chromium.launch(launchOptions);
const chest = BUILT_IN.containers.findIndex(({ id }) => id === "chest");
const results = {};
for (const size of [1, 2, 5, 10]) {
  const items = size * BUILT_IN.items.length;
  const page = await browser.newPage({ baseURL: site.url, locale: "en-GB", serviceWorkers: "block" });
  await openPack(page, largePack(items));
  await button(page, "Roll with it").click();
  await page.goto("./#/loot/odds");
  await page.locator(".odds-table").waitFor();
  const times = await field(page, "Container or NPC").evaluate(timed, { count: BUILT_IN.containers.length, runs: RUNS }, { timeout: 120_000 });
  const round = (time) => Number(time.toFixed(1));
  results[`${size} ×`] = { items, "chest ms": round(times[chest]), "slowest container ms": round(Math.max(...times)) };
  await page.close();
}
console.table(results);
await browser.close();
site.close();

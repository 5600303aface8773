// Times the odds screen with the built-in pack and with larger ones: from choosing a container
// until its odds are worked out and in the page, and then until they are laid out too.
import { chromium } from "@playwright/test";
import { button, field } from "../../tests/browser/support/controls.js";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { largePack, openPack } from "../../tests/browser/support/packs.js";
import { serve } from "../../tests/browser/support/server.js";

const BUILT_IN = JSON.parse(largePack(0).buffer).pack;
const RUNS = Number(process.env.RUNS ?? 15);

/** Runs in the page. Gives both median times for each of the drop-down's first `count` choices. */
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
    const written = performance.now() - start;
    odds.getBoundingClientRect();
    times[step % count].push([written, performance.now() - start]);
    if (odds.textContent === before) throw new Error("The odds did not change");
  }
  const median = (own) => own.sort((first, second) => first - second)[runs >> 1];
  return [0, 1].map((stage) => times.map((own) => median(own.map((pair) => pair[stage]))));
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
  const [written, laidOut] = await field(page, "Container or NPC").evaluate(timed, { count: BUILT_IN.containers.length, runs: RUNS }, { timeout: 120_000 });
  const round = (time) => Number(time.toFixed(1));
  results[`${size} ×`] = {
    items,
    "chest ms": round(written[chest]),
    "slowest container ms": round(Math.max(...written)),
    "slowest, laid out, ms": round(Math.max(...laidOut)),
  };
  await page.close();
}
console.table(results);
await browser.close();
site.close();

// Times the pack editor with the CPU slowed four times: from an action to the end of the first
// frame after its result is in the page. ITEMS=1224 times the built-in pack instead of 12,000 items.
import { chromium } from "@playwright/test";
import { button, field } from "../../tests/browser/support/controls.js";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { itemNames, largePack, openPack, openTab } from "../../tests/browser/support/packs.js";
import { serve } from "../../tests/browser/support/server.js";

const ITEMS = Number(process.env.ITEMS ?? 12_000);
const SLOWDOWN = 4;
const RUNS = Number(process.env.RUNS ?? 7);

/** Runs in the page. Types, clicks or scrolls, and waits for the watched part to differ. */
async function timed({ selector, text, scroll, watch = ".pack-table" }) {
  const result = document.querySelector(watch);
  const target = document.querySelector(selector);
  const before = result.textContent;
  const start = performance.now();
  if (text !== undefined) {
    target.value = text;
    target.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (scroll !== undefined) target.scrollTop = scroll;
  else target.click();
  do {
    await new Promise(requestAnimationFrame);
    if (performance.now() - start > 10_000) throw new Error(`${selector} changed nothing`);
  } while (result.textContent === before);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ baseURL: site.url, locale: "en-GB", serviceWorkers: "block" });
await openPack(page, largePack(ITEMS));
await itemNames(page).first().click();
await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
await page.evaluate(() => {
  window.tasks = [];
  new PerformanceObserver((list) => window.tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
});

const results = {};
async function measure(name, action, pause = 200) {
  const times = [];
  await page.waitForTimeout(1000);
  await page.evaluate(() => (window.tasks.length = 0));
  for (let run = 0; run < RUNS; run++) {
    times.push(await page.evaluate(timed, await action(run)));
    await page.waitForTimeout(pause);
  }
  await page.waitForTimeout(1500);
  times.sort((first, second) => first - second);
  const longest = await page.evaluate(() => Math.max(0, ...window.tasks));
  results[name] = { "median ms": Math.round(times[RUNS >> 1]), "worst ms": Math.round(times.at(-1)), "longest task ms": longest };
}

await measure("type a value", (run) => ({ selector: '[id$="-value"] input', text: String(100 + run) }));
await measure("scroll a screen", (run) => ({ selector: ".pack-table", scroll: 500 * (run + 1) }));
await measure("search", (run) => ({ selector: "[role=search] input", text: ["sword", "e", "potion"][run % 3] }));
await field(page, "Search the items").clear();
await measure("sort by name", () => ({ selector: "th:nth-child(2) button" }));
await field(page, "Select all listed").check();
await measure("edit all in bulk", async (run) => {
  await button(page, "Edit selected").click();
  await field(page, "Action").selectOption({ label: "Set the value" });
  await field(page.getByRole("dialog"), "Value").fill(String(run + 1));
  return { selector: "dialog [type=submit]" };
}, 1500);
await measure("undo that", () => ({ selector: '.pack-head [aria-label="Undo"]' }), 1500);
await openTab(page, "Rates");
await page.locator(".odds-source").waitFor();
await measure("odds follow a share", (run) => ({ selector: '[id$="-share"] input', text: String(10 + run), watch: ".odds-source" }), 500);

console.log(`${ITEMS} items, CPU slowed ${SLOWDOWN} times`);
console.table(results);
await browser.close();
site.close();

// Times rolling and the log with the CPU slowed four times and 5,000 rolls in storage: from an
// action to the end of the first frame after its result is in the page.
//
//   node benches/browser/loot.js
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { card, message } from "../../tests/browser/support/loot.js";
import { serve } from "../../tests/browser/support/server.js";

/** Of a hundred rolls each. */
const PAGES = Number(process.env.PAGES ?? 50);
const RUNS = Number(process.env.RUNS ?? 9);
const SLOWDOWN = 4;

/** Runs in the page. Types or clicks, and waits for the watched element to differ. */
async function timed({ selector, text, watch }) {
  const state = () => [document.querySelector(watch)].map((element) => element.value ?? element.textContent)[0];
  const [target, before, start] = [document.querySelector(selector), state(), performance.now()];
  if (text === undefined) target.click();
  else {
    target.value = text;
    target.dispatchEvent(new Event("input", { bubbles: true }));
  }
  do {
    await new Promise(requestAnimationFrame);
    if (performance.now() - start > 10_000) throw new Error(`${selector} changed nothing`);
  } while (state() === before);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ baseURL: site.url, locale: "en-GB", serviceWorkers: "block" });
page.setDefaultTimeout(120_000);
await page.goto("./#/loot");

// The last page is left all but full, since a roll rewrites it.
const rollChests = (length) => card(page, "Chest").evaluate((chest, length) => Array.from({ length }, () => chest.click()), length);
await rollChests(100);
await page.evaluate((pages) => {
  const key = (number) => `locanda.loot.log.${String(number).padStart(6, "0")}`;
  for (let number = 2; number < pages; number++) localStorage.setItem(key(number), localStorage.getItem(key(1)));
}, PAGES);
await rollChests(100 - RUNS);
await page.reload();
await message(page).waitFor();
await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

const results = {};
async function measure(name, action) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await page.waitForTimeout(200);
    times.push(await page.evaluate(timed, action(run)));
  }
  times.sort((first, second) => first - second);
  results[name] = { "median ms": Math.round(times[RUNS >> 1]), "worst ms": Math.round(times.at(-1)) };
}

const watch = ".loot-message textarea";
await measure("roll a chest", () => ({ selector: ".loot-card button", watch }));
await measure("type a note", (run) => ({ selector: ".loot-entry input[maxlength]", text: `Room ${run}`, watch }));
const start = performance.now();
await page.getByRole("link", { name: "Log", exact: true }).click();
await page.getByText(`${(100 * PAGES).toLocaleString("en-GB")} rolls`).waitFor();
const reading = Math.round(performance.now() - start);
await measure("search the log", (run) => ({ selector: ".loot-tools input", text: ["sword", "potion"][run % 2], watch: ".loot-log" }));

const size = await page.evaluate(() => Object.values(localStorage).join("").length);
console.log(`${100 * PAGES} rolls in ${size} characters, CPU slowed ${SLOWDOWN} times; the whole log is read in ${reading} ms`);
console.table(results);
await browser.close();
site.close();

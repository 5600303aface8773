// Times the duel page in Chromium: node benches/browser/duel.js [SAMPLE]
//
// 1. From opening a duel of best-fast-first.csv to the frame that shows its verdict and floors,
//    which must equal the file's. Each duel is opened as soon as the last is shown, so most
//    cancel a busy worker and pay for a new one. SAMPLE takes that many, evenly spaced.
// 2. From an edit to the frame that shows its result, with the CPU slowed four times.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { pvpokeLink, rowsOf } from "../../tests/browser/support/cases.js";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/server.js";

const rows = rowsOf(readFileSync("../shared/pvpoke/best-fast-first.csv", "utf8"));
const size = Math.min(Number(process.argv[2] ?? rows.length), rows.length);
const sample = Array.from({ length: size }, (_, index) => rows[Math.floor((index * rows.length) / size)]);

/** Runs in the page. Submits the link, and waits for the solver's answer too if asked. */
async function open([link, solved]) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const [field, panel] = [".pvpoke-field input", ".duel-best"].map((selector) => document.querySelector(selector));
  field.value = link;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  const start = performance.now();
  field.form.requestSubmit();
  await painted();
  if (solved && !panel.dataset.floors) {
    while (!panel.dataset.floors) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return { millis: performance.now() - start, shown: `${panel.dataset.verdict} ${panel.dataset.floors}` };
}

/** Runs in the page. */
async function timeClick(control) {
  const start = performance.now();
  control.click();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

function report(title, times, limit) {
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(0);
  const within = ((100 * times.filter((time) => time <= limit).length) / times.length).toFixed(1);
  console.log(`${title}: ${times.length} duels, median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, worst ${at(1)} ms, ${within}% within ${limit} ms`);
}

const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
try {
  const page = await browser.newPage({ locale: "en-GB" });
  await page.goto(`${site.url}#/duel`);
  await page.getByLabel("Turn order").selectOption({ index: 1 });
  await page.locator("[data-floors]").waitFor();

  const solving = [];
  for (const row of sample) {
    const { millis, shown } = await page.evaluate(open, [pvpokeLink(row), true]);
    if (shown !== `${row.verdict} ${row.a_floor} ${row.b_floor}`) throw new Error(`Row ${row.id} shows ${shown}`);
    solving.push(millis);
  }
  report("Verdict and floors", solving, 200);

  // So many duels leave the page slower: see docs/performance.md.
  await page.reload();
  await page.locator("[data-floors]").waitFor();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const editing = [];
  for (const row of sample.slice(0, 30)) {
    editing.push((await page.evaluate(open, [pvpokeLink(row), false])).millis);
    await page.waitForTimeout(300);
  }
  report("Both fighters replaced, CPU slowed 4 times", editing, 100);

  const shielding = [];
  for (let edit = 0; edit < 30; edit++) {
    shielding.push(await page.locator(".duel-card.duel-a input[type=radio]").nth(edit % 3).evaluate(timeClick));
    await page.waitForTimeout(300);
  }
  report("Shields changed, CPU slowed 4 times", shielding, 100);
} finally {
  await browser.close();
  site.close();
}

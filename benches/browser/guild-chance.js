// Milliseconds from choosing a boss to its win chance being on the page.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/server.js";

const TARGET = 200;

/** Runs in the page: clicks, then waits for the frame after the chance stops being busy. */
function timeClick(control) {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".guild-chance[aria-busy=false] [data-chance]")) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - start));
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ["aria-busy"] });
    control.click();
  });
}

const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ locale: "en-GB" });
const button = (name) => page.getByRole("button", { name, exact: true });
const settled = () => page.locator(".guild-chance[aria-busy=false]").waitFor();

function report(name, times) {
  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times.at(-1)];
  console.log(`${name}: median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms of ${times.length}`);
  if (worst > TARGET) process.exitCode = 1;
}

async function climb(name) {
  await settled();
  const times = [];
  for (const boss of (await page.getByRole("radio").all()).toReversed()) times.push(await boss.evaluate(timeClick));
  report(name, times);
}

await page.goto(`${site.url}#/guild`);
report("first estimate", [await button("Use a sample guild").evaluate(timeClick)]);
await climb("every boss, 4 members");

await page.getByRole("link", { name: "Members" }).click();
for (const [index, label] of ["Paladin", "Rogue", "Cleric", "Mage"].entries()) {
  await page.getByLabel("Member’s name").fill(`Recruit ${index}`);
  await page.getByLabel("Class").selectOption({ label });
  await button("Add member").click();
}
await page.getByRole("link", { name: "Battle" }).click();
await climb("every boss, 8 members");

await button("Create a boss").click();
for (const [name, value] of [["Name", "Endless"], ["Health", "99999"], ["Strength", "0"]]) {
  await page.getByRole("textbox", { name, exact: true }).fill(value);
}
report("a boss that takes 1,000 turns", [await button("Save boss").evaluate(timeClick)]);
await button("Start battle").click();
await settled();
const turns = [];
for (let turn = 0; turn < 20; turn++) turns.push(await button("Attack").evaluate(timeClick));
report("each turn against it", turns);

await browser.close();
site.close();

// Milliseconds from choosing a boss to its win chance being on the page, and from an attack to its
// result in a long campaign, with the CPU slowed four times.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/server.js";

const CHANCE_TARGET = 200;
const EDIT_TARGET = 100;
const BATTLES = 100;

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

/** Runs in the page: attacks, then waits for the frame that shows the blow. */
function timeAttack(control) {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(document.querySelector("[data-boss-health]"), { subtree: true, characterData: true, childList: true });
    control.click();
  });
}

/** The released guild, with its oldest battles repeated until there are that many. */
function campaign(battles) {
  const save = JSON.parse(readFileSync("tests/released/v1/guild/hall.json", "utf8"));
  const { past, journal } = save.data;
  journal.hall.fought = battles - journal.deeds.filter((deed) => deed.Start).length;
  save.data.past = Array.from({ length: journal.hall.fought }, (_, at) => ({ ...past[at % past.length], number: at + 1 }));
  return [`locanda.guild.hall.${Buffer.from(journal.id).toString("hex")}`, JSON.stringify(save)];
}

const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ locale: "en-GB" });
const button = (name) => page.getByRole("button", { name, exact: true });
const settled = () => page.locator(".guild-chance[aria-busy=false]").waitFor();

function report(name, times, target = CHANCE_TARGET) {
  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times.at(-1)];
  console.log(`${name}: median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms of ${times.length}`);
  if (worst > target) process.exitCode = 1;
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

await page.evaluate(([key, text]) => (localStorage.clear(), localStorage.setItem(key, text)), campaign(BATTLES));
await page.reload();
await settled();
await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
const attacks = [];
for (let turn = 0; turn < 10; turn++) {
  attacks.push(await button("Attack").evaluate(timeAttack));
  await settled();
}
report(`an attack in battle ${BATTLES}, CPU slowed 4 times`, attacks, EDIT_TARGET);

await browser.close();
site.close();

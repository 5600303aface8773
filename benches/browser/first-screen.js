// Opens each page in an empty profile and adds up what it downloads, gzipped: the page itself,
// then the data and workers that it goes on to ask for. Fails if a page is over the limit.
//
//   node benches/browser/first-screen.js
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { SITE, serve } from "../../tests/browser/support/server.js";

const LIMIT_KB = 600;
const ROUTES = ["", "guild", "loot", "loot/packs", "duel", "lab"];
const LATER = /\/data\/|\/(runner|worker|sheets)[._]/;

const kilobytes = (files) => Math.round(files.reduce((sum, file) => sum + gzipSync(readFileSync(join(SITE, file))).length, 0) / 1000);

const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
const results = {};
for (const route of ROUTES) {
  const context = await browser.newContext({ locale: "en-GB", serviceWorkers: "block" });
  const fetched = new Set();
  context.on("request", (request) => request.url().startsWith(site.url) && fetched.add(request.url().slice(site.url.length) || "index.html"));
  const page = await context.newPage();
  await page.goto(`${site.url}#/${route}`);
  await page.getByRole("main").waitFor();
  await page.waitForLoadState("networkidle");
  const files = [...fetched];
  const own = kilobytes(files.filter((file) => !LATER.test(file)));
  results[`#/${route}`] = { "page KB": own, "data and workers KB": kilobytes(files.filter((file) => LATER.test(file))) };
  if (own > LIMIT_KB) process.exitCode = 1;
  await context.close();
}
console.table(results);
await browser.close();
site.close();

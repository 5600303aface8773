// Times the Great League ranking on two workers, then a matrix of its first 1,000 on one worker,
// from the user's action to the result on screen, and last the scrolling of a 200 × 200 matrix.
//
//   node benches/browser/field.js [GROUP_SIZE]
import { readFile } from "node:fs/promises";
import { crc32 } from "node:zlib";
import { benchmark } from "./support.js";

const SIZE = Number(process.argv[2] ?? 1000);

async function open(context, path, cores) {
  const page = await context.newPage();
  await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  await page.goto(`./#/lab/${path}`);
  return page;
}

async function exported(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Export CSV" }).click()]);
  return (await readFile(await file.path(), "utf8")).trim().split("\n").map((line) => line.split(","));
}

/** The highest resident memory of the page's process, workers included. Linux only. */
async function peakMegabytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  const statuses = await Promise.all(renderers.map(({ id }) => readFile(`/proc/${id}/status`, "utf8").catch(() => "")));
  return Math.max(...statuses.map((status) => Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024));
}

async function ranking(context) {
  const page = await open(context, "rankings", 2);
  const [seconds, longestTask] = await page.evaluate(() => new Promise((resolve) => {
    let longest = 0;
    new PerformanceObserver((list) => (longest = Math.max(longest, ...list.getEntries().map((task) => task.duration))))
      .observe({ type: "longtask", buffered: true });
    const check = () => (document.querySelector(".field-ranking") ? resolve([performance.now() / 1000, longest]) : setTimeout(check, 10));
    check();
  }));
  const megabytes = await peakMegabytes(context.browser());
  const rows = (await exported(page)).slice(1);
  console.log(`ranking of ${rows.length}, page load included: ${seconds.toFixed(2)} s, peak ${megabytes.toFixed(0)} MB,`,
    `longest task ${longestTask.toFixed(0)} ms, checksum ${crc32(rows.join("\n"))}`);
  await page.close();
  return rows.slice(0, SIZE).map(([, name, moves]) => [name, ...moves.split(" · ")]);
}

async function matrix(context, name, lines) {
  const page = await open(context, "groups", 1);
  await page.getByRole("button", { name: "Import a group" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Text in PvPoke’s format").fill(lines.join("\n"));
  await dialog.getByLabel("Group name").fill(name);
  await dialog.getByRole("button", { name: /^Import \d/ }).click();
  await page.getByRole("link", { name: "Matrix" }).click();
  await page.getByLabel("Rows", { exact: true }).selectOption({ label: `${name} (${lines.length})` });
  await page.getByRole("heading", { name: ` of ${(lines.length ** 2).toLocaleString("en-GB")}` }).waitFor();
  for (const shields of ["2 against 1", "1 against 1"]) {
    const seconds = await page.getByLabel("Shields").evaluate((select, label) => new Promise((resolve) => {
      const [old, start] = [document.querySelector("[role=grid]"), performance.now()];
      select.value = [...select.options].find((option) => option.text === label).value;
      select.dispatchEvent(new Event("change", { bubbles: true }));
      const check = () => ([null, old].includes(document.querySelector("[role=grid]")) ? setTimeout(check, 5) : resolve((performance.now() - start) / 1000));
      check();
    }), shields);
    const ratings = (await exported(page)).slice(1, lines.length + 1).flatMap((row) => row.slice(1, lines.length + 1));
    console.log(`matrix, ${name}, shields ${shields}: ${seconds.toFixed(2)} s, ${Math.round(ratings.length / seconds)} cells/s,`,
      `checksum ${crc32(ratings.join())}`);
  }
  await page.close();
}

async function scrolling(context) {
  const page = await open(context, "matrix", 2);
  for (const side of ["Rows", "Columns"]) await page.getByLabel(side, { exact: true }).selectOption({ label: "Meta: top 200" });
  await page.getByRole("heading", { name: " of 40,000" }).waitFor();
  const frames = await page.getByRole("grid").evaluate(async (grid) => {
    const times = [];
    for (let frame = 0; frame < 200; frame++) {
      grid.scrollBy(30, 30);
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - times[index]).sort((a, b) => a - b);
  });
  console.log(`scrolling 200 × 200: median frame ${frames[99].toFixed(1)} ms, 95th percentile ${frames[189].toFixed(1)} ms`);
}

await benchmark(async (site) => {
  // One profile throughout, which keeps the ranking.
  const context = (await site.open({ viewport: { width: 1280, height: 900 } })).context();
  const fighters = await ranking(context);
  await matrix(context, "fixed moves", fighters.map((fields) => fields.join()));
  await matrix(context, "automatic moves", fighters.map(([name]) => name));
  await scrolling(context);
});

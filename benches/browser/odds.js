// Times the odds screen with the built-in pack and with larger ones: from choosing a container
// until all its odds are worked out and their summary is in the page, and then laid out too.
import { button, field } from "../../tests/browser/support/controls.js";
import { largePack, openPack } from "../../tests/browser/support/packs.js";
import { benchmark } from "./support.js";

const BUILT_IN = JSON.parse(largePack(0).buffer).pack;
const RUNS = Number(process.env.RUNS ?? 15);

/** Runs in the page. Gives both median times for each of the drop-down's first `count` choices. */
async function timed(select, { count, runs }) {
  const odds = document.querySelector(".odds-source");
  const times = Array.from({ length: count }, () => []);
  for (let step = 1; step <= runs * count; step++) {
    // Lets the last choice's list of items follow.
    await new Promise((resolve) => setTimeout(resolve, 100));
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

await benchmark(async ({ open }) => {
  const chest = BUILT_IN.containers.findIndex(({ id }) => id === "chest");
  const results = {};
  for (const size of [1, 2, 5, 10]) {
    const items = size * BUILT_IN.items.length;
    const page = await open();
    await openPack(page, largePack(items));
    await button(page, "Roll with it").click();
    await page.goto("./#/loot/odds");
    await page.locator(".odds-table").waitFor();
    const [written, laidOut] = await field(page, "Container or NPC").evaluate(timed, { count: BUILT_IN.containers.length, runs: RUNS });
    const round = (time) => Number(time.toFixed(1));
    results[`${size} ×`] = {
      items,
      "chest ms": round(written[chest]),
      "slowest container ms": round(Math.max(...written)),
      "slowest, laid out, ms": round(Math.max(...laidOut)),
    };
    await page.context().close();
  }
  console.table(results);
});

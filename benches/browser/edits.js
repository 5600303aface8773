// Times edits in every tool with the CPU slowed four times, at a phone's width and a desktop's:
// from the action to the end of the frame that shows its result. Fails if a median is over the target.
//
//   node benches/browser/edits.js [duel|guild|loot|packs|large-packs|lab]...
import { duel } from "./edits/duel.js";
import { guild } from "./edits/guild.js";
import { lab } from "./edits/lab.js";
import { loot } from "./edits/loot.js";
import { editor } from "./edits/packs.js";
import { timeEdit } from "./edits/timing.js";
import { benchmark, figures, percentile } from "./support.js";

const TOOLS = { duel, guild, loot, packs: editor(0), "large-packs": editor(12_000), lab };
const VIEWPORTS = [{ width: 390, height: 844 }, { width: 1280, height: 800 }];
const TARGET = 100;
const SLOWDOWN = 4;
const RUNS = 9;
/** Between edits, so that each finds the last one's workers and animations at rest. */
const PAUSE = 600;

/** `prepare(run)` gives the control and what `timeEdit` is to do with it. */
async function measure(page, prepare) {
  const devTools = await page.context().newCDPSession(page);
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const [control, edit] = await prepare(run);
    await control.scrollIntoViewIfNeeded();
    await page.waitForTimeout(PAUSE);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    times.push(await control.evaluate(timeEdit, edit));
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  }
  return times;
}

await benchmark(async ({ open }) => {
  const results = {};
  for (const tool of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TOOLS)) {
    for (const viewport of VIEWPORTS) {
      const page = await open({ viewport });
      await TOOLS[tool](page, async (name, prepare) => {
        const times = await measure(page, prepare);
        const row = (results[`${tool}: ${name}`] ??= {});
        for (const [figure, value] of Object.entries(figures(times))) row[`${viewport.width} px, ${figure}`] = value;
        if (percentile(times, 0.5) > TARGET) process.exitCode = 1;
      });
      await page.context().close();
    }
  }
  console.table(results);
});

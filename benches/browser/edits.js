// Times edits in every tool with the CPU slowed four times, at a phone's width and a desktop's:
// from the action to the end of the frame that shows its result. Fails if a median is over the target.
//
//   node benches/browser/edits.js [duel|guild|loot|packs|large-packs|lab]...
import { duel } from "./edits/duel.js";
import { guild } from "./edits/guild.js";
import { lab } from "./edits/lab.js";
import { loot } from "./edits/loot.js";
import { editor } from "./edits/packs.js";
import { measure } from "./edits/timing.js";
import { benchmark, figures, percentile } from "./support.js";

const TOOLS = { duel, guild, loot, packs: editor(0), "large-packs": editor(12_000), lab };
const VIEWPORTS = [{ width: 390, height: 844 }, { width: 1280, height: 800 }];
const TARGET = 100;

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

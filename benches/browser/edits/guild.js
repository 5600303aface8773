import { readFileSync } from "node:fs";
import { button } from "../../../tests/browser/support/controls.js";
import { useSample } from "../../../tests/browser/support/guild.js";

const BATTLES = 100;

/** The released guild's record, with its oldest battles repeated. */
function campaign() {
  const save = JSON.parse(readFileSync("tests/released/v1/guild/hall.json", "utf8"));
  const { past, journal } = save.data;
  journal.hall.fought = BATTLES - journal.deeds.filter((deed) => deed.Start).length;
  save.data.past = Array.from({ length: journal.hall.fought }, (_, at) => ({ ...past[at % past.length], number: at + 1 }));
  return [`locanda.guild.hall.${Buffer.from(journal.id).toString("hex")}`, JSON.stringify(save)];
}

export async function guild(page, time) {
  await useSample(page);
  await time("choose a boss", (run) => [page.getByRole("radio").nth(1 + (run % 8)), { watch: ".guild-stage" }]);
  await page.evaluate(([key, text]) => (localStorage.clear(), localStorage.setItem(key, text)), campaign());
  await page.reload();
  const watch = "[data-boss-health]";
  await time(`attack in battle ${BATTLES}`, () => [button(page, "Attack"), { watch }]);
  await time("undo that", async () => {
    await button(page, "Attack").evaluate((attack) => attack.click());
    return [page.locator(".guild-turn > .quiet"), { watch }];
  });
}

import { button, field, link } from "../../../tests/browser/support/controls.js";
import { card } from "../../../tests/browser/support/loot.js";

const ROLLS = 5_000;

/** Logs single rolls, then repeats their pages. */
async function fillLog(page) {
  await card(page, "Chest").evaluate((chest) => Array.from({ length: 100 }, () => chest.click()));
  await page.evaluate((copies) => {
    const pages = Object.keys(localStorage).filter((key) => key.startsWith("locanda.loot.log.")).map((key) => localStorage.getItem(key));
    for (let at = 0; at < copies * pages.length; at++) {
      localStorage.setItem(`locanda.loot.log.${String(at + 1).padStart(6, "0")}`, pages[at % pages.length]);
    }
  }, ROLLS / 100 - 1);
  // A roll rewrites the last page, of fifty, so that is left all but full.
  await card(page, "Chest").evaluate((chest) => Array.from({ length: 85 }, () => chest.click()));
  await page.reload();
}

export async function loot(page, time) {
  await page.goto("./#/loot");
  await fillLog(page);
  await time("search the containers", (run) => [page.locator(".loot-tools input").first(), { type: ["ch", "b", ""][run % 3], watch: ".loot-card:not([hidden]) strong" }]);
  await page.locator(".loot-tools input").first().clear();
  const watch = ".loot-message textarea";
  await time("roll a chest", async () => {
    await page.locator(".loot-fold").evaluate((fold) => fold.click());
    return [card(page, "Chest"), { watch }];
  });
  await time("type a note", (run) => [page.locator(".loot-entry input[maxlength]"), { type: `Room ${run}`, watch }]);
  await time("pay for a roll, which closes a dialog", async () => {
    await page.locator(".loot-fold").evaluate((fold) => fold.click());
    await card(page, "Champion's weapon").click();
    await button(page, "Add points").click();
    return [button(page, "Spend and roll"), { watch }];
  });
  await link(page, "Log").click();
  await page.getByText(/^[45],\d{3} rolls/).waitFor();
  await time(`search ${ROLLS} rolls`, (run) => [page.locator(".loot-tools input").first(), { type: ["sword", "potion"][run % 2], watch: ".loot-log" }]);
  await link(page, "Odds").click();
  await time("choose a container's odds", (run) => [field(page, "Container or NPC"), { choose: run + 1, watch: ".odds-source" }]);
}

import { button, field } from "../../../tests/browser/support/controls.js";
import { itemNames, largePack, openPack, openTab } from "../../../tests/browser/support/packs.js";

/** The editor on the built-in pack, with its items repeated up to that many. */
export const editor = (items) => async (page, time) => {
  await openPack(page, largePack(items));
  const watch = ".pack-table";
  await time("scroll three rows", (run) => [page.locator(watch), { scroll: 132 * (run + 2), watch }]);
  const search = field(page, "Search the items");
  await time("search", (run) => [search, { type: ["sword", "e", "potion"][run % 3], watch }]);
  await search.clear();
  await time("sort by name", () => [page.locator("th:nth-child(2) button"), { watch }]);
  await field(page, "Select all listed").check();
  await time("edit every item at once", async (run) => {
    await button(page, "Edit selected").click();
    await field(page, "Action").selectOption({ label: "Set the value" });
    await field(page.getByRole("form"), "Value").fill(String(run + 1));
    return [button(page, "Apply"), { watch }];
  });
  await time("undo that", () => [button(page.locator(".pack-head"), "Undo"), { watch }]);
  await itemNames(page).first().click();
  await time("type a value", (run) => [page.locator('[id$="-value"] input'), { type: String(100 + run), watch }]);
  await openTab(page, "Rates");
  await page.locator(".odds-source").waitFor();
  await time("odds follow a share", (run) => [page.locator('[id$="-share"] input').first(), { type: String(10 + run), watch: ".odds-source" }]);
};

import { readFileSync } from "node:fs";
import { button, field, file } from "./support/controls.js";
import { card, message, roll, rollHundredChests } from "./support/loot.js";
import { itemNames, openPack } from "./support/packs.js";
import { block, fillStorage, makeRoom } from "./support/storage.js";
import { download, expect, test } from "./support/test.js";

const FIRST_PAGE = "locanda.loot.log.000001";
const rows = (page) => page.locator(".loot-log a > div");
const openLog = (page) => page.getByRole("link", { name: "Log", exact: true }).click();
const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);

test("the log is searched, filtered, exported and emptied", async ({ page }) => {
  await page.goto("#/loot");
  const cabinet = await roll(page, "Alchemist's cabinet");
  await page.getByLabel("Note", { exact: true }).fill("=Città vecchia");
  await page.getByLabel("Practice").check();
  await roll(page, "Card pack");
  await openLog(page);
  await expect(rows(page)).toHaveText([/^Card packPractice/, /^Alchemist's cabinetSmall healing potion/]);
  await page.getByLabel("Show").selectOption("Practice");
  await expect(rows(page)).toHaveText([/^Card pack/]);
  await page.getByLabel("Show").selectOption("All");

  await page.getByLabel("Search").fill(`citta ${cabinet}-1`);
  await expect(page.getByText("1 roll of 2")).toBeVisible();
  const lines = (await download(button(page, "Export CSV"))).buffer.toString().trim().split("\n");
  expect(lines[1]).toMatch(new RegExp(`^${cabinet},20\\d\\d-.*Z,valid,.*,'=Città vecchia,.*,guaranteed,,small-healing-potion,`));
  expect(lines.slice(1).filter((line) => !line.startsWith(cabinet))).toEqual([]);

  await page.locator(".loot-log a").click();
  await expect(message(page)).toHaveValue(/Città vecchia/);
  await page.goBack();
  await expect(page.locator(".loot-log a")).toBeFocused();

  await button(page, "Empty the log").click();
  await button(page, "Cancel").click();
  await expect(page.getByText("1 roll of 2")).toBeVisible();
  await button(page, "Empty the log").click();
  await page.getByRole("dialog").getByRole("button", { name: "Empty the log" }).click();
  await expect(page.getByRole("link", { name: "Make the first roll" })).toBeVisible();
  await page.goto(`#/loot/log/${cabinet}`);
  await expect(page.getByRole("alert")).toContainText(`has no roll ${cabinet}`);
});

test("a full page is left as it is, and the next roll starts another", async ({ page }) => {
  await page.goto("#/loot");
  await rollHundredChests(page);
  const full = await stored(page, FIRST_PAGE);
  await roll(page, "Pockets");
  expect(await stored(page, FIRST_PAGE)).toBe(full);
  await openLog(page);
  await expect(rows(page)).toHaveText([/^Pockets/, /^100 × Chest/]);
});

test("5,000 rolls fit in the browser, and the oldest is still found", async ({ page }) => {
  test.slow();
  await page.goto("#/loot");
  const oldest = await roll(page, "Dragon's hoard");
  await rollHundredChests(page);
  await card(page, "Chest").evaluate((chest) => Array.from({ length: 100 }, () => chest.click()));
  await page.evaluate(() => {
    const key = (number) => `locanda.loot.log.${String(number).padStart(6, "0")}`;
    for (let number = 3; number <= 101; number++) localStorage.setItem(key(number), localStorage.getItem(key(2)));
  });
  await page.reload();
  await roll(page, "Pockets");
  await page.reload();
  await openLog(page);
  await expect(page.getByText("5,003 rolls")).toBeVisible({ timeout: 90_000 });
  await button(page, "Show older").click();
  await expect(rows(page)).toHaveCount(40);
  await page.getByLabel("Search").fill(oldest);
  await expect(rows(page)).toHaveText([/^Dragon's hoard/]);
});

test("two tabs write to one log", async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page.goto("#/loot"), other.goto("#/loot/log")]);
  await roll(page, "Chest");
  await expect(rows(other)).toHaveCount(1);
  await other.getByRole("link", { name: "Roll", exact: true }).click();
  await other.getByLabel("Note", { exact: true }).fill("From the other tab");
  await expect(message(page)).toHaveValue(/From the other tab/);
  await openLog(page);
  await roll(other, "Pockets");
  await expect(rows(page)).toHaveText([/^Pockets/, /^Chest.*From the other tab/]);
});

test("with storage full a roll says first that it is not saved, and is saved once there is room", async ({ page }) => {
  await page.goto("#/loot");
  const earlier = await roll(page, "Chest");
  await page.evaluate(fillStorage);
  const id = await roll(page, "Bookshelf");
  await expect(page.locator(".loot-entry > :first-child")).toContainText("This roll could not be saved");
  await page.goto(`#/loot/log/${earlier}`);
  await expect(message(page)).toHaveValue(/Loot: Chest/);
  await expect(page.getByText("This roll could not be saved")).toHaveCount(0);
  await page.evaluate(makeRoom);
  await button(page, "Try again").click();
  await page.goto(`#/loot/log/${id}`);
  await page.reload();
  await expect(message(page)).toHaveValue(/Loot: Bookshelf/);
});

test("with storage blocked the tool still rolls, and says so", async ({ page }) => {
  await page.addInitScript(block, ["localStorage"]);
  await page.goto("#/loot");
  await roll(page, "Chest");
  await expect(page.getByText("This roll could not be saved")).toBeVisible();
  await openLog(page);
  await expect(rows(page)).toHaveCount(1);
});

test("a damaged page is kept, and rolling goes on beside it", async ({ page }) => {
  await page.goto("#/loot");
  await roll(page, "Chest");
  const damaged = (await stored(page, FIRST_PAGE)).slice(0, -20);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [FIRST_PAGE, damaged]);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Loot log");
  await roll(page, "Pockets");
  await page.reload();
  await openLog(page);
  await expect(rows(page)).toHaveText([/^Pockets/]);
  await button(page, "Empty the log").click();
  await page.getByRole("dialog").getByRole("button", { name: "Empty the log" }).click();
  await expect(rows(page)).toHaveCount(0);
  expect(await stored(page, FIRST_PAGE)).toBe(damaged);
});

test("a roll reads the same after its pack is edited, and names holding markup stay text", async ({ page }) => {
  const mill = JSON.parse(readFileSync("tests/tables/mill.json", "utf8"));
  mill.pack.items[0].name = "<img src=x> [b]Club";
  await openPack(page, file("mill.json", JSON.stringify(mill)));
  const editor = page.url();
  await button(page, "Roll with it").click();
  const id = await roll(page, "Chest");
  await expect(page.locator(".loot-drop strong").first()).toContainText("<img src=x> [b]Club");
  await expect(message(page)).toHaveValue(/&lt;img src=x&gt; &#91;b&#93;Club.* 30 crowns/);
  const before = await message(page).inputValue();

  await page.goto(editor);
  await expect(itemNames(page)).toHaveCount(2);
  await field(page, "Select all listed").check();
  await button(page, "Edit selected").click();
  await field(page, "Action").selectOption({ label: "Set the value" });
  await field(page.getByRole("form"), "Value").fill("77");
  await button(page, "Apply").click();
  await page.getByRole("link", { name: "Roll", exact: true }).click();
  await roll(page, "Chest");
  await expect(message(page)).toHaveValue(/77 crowns/);
  await page.goto(`#/loot/log/${id}`);
  await expect(message(page)).toHaveValue(before);
});

test("the saves of release 1 open", async ({ page }) => {
  const saves = ["loot.log.000001", "loot.desk", "loot.points"].map((key) => [key, readFileSync(`tests/released/v1/loot/play/${key}.json`, "utf8")]);
  await page.addInitScript((saves) => saves.forEach(([key, text]) => localStorage.setItem(`locanda.${key}`, text)), saves);
  await page.goto("#/loot");
  await expect(message(page)).toHaveValue(/^- Militia pike of the Tide \(\d+ Septim\)$/m);
  await expect(button(page, "Master points: 10")).toBeVisible();
  await openLog(page);
  await expect(rows(page)).toHaveText([/^Wicker basket \(old system\)Practice/, /^ChestSealed/, /^Champion's weaponVoid/, /^3 × Bandit, Minotaur/]);
  await page.locator(".loot-log a").last().click();
  await expect(page.locator(".loot-split")).toHaveText("39 Septim each for Aria, Borin, Cael");
});

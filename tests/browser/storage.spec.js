import { button } from "./support/controls.js";
import { bossHealth, chronicle, play, useSample } from "./support/guild.js";
import { block, fillStorage, makeRoom } from "./support/storage.js";
import { download, expect, test } from "./support/test.js";
import { useEveryTool } from "./support/tools.js";

const warnings = (page) => page.locator(".warnings");
const guildKey = (page) => page.evaluate(() => Object.keys(localStorage).find((key) => key.startsWith("locanda.guild.hall.")));
const read = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);
const write = (page, key, text) => page.evaluate((pair) => localStorage.setItem(...pair), [key, text]);

async function keysInBackup(page) {
  await warnings(page).getByRole("link", { name: "Make a backup" }).click();
  const file = await download(button(page, "Download a backup"));
  return JSON.parse(file.buffer).records.map(({ key }) => key).join(" ");
}

test("with storage full the tools work, say what is not saved, and save it once there is room", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(fillStorage);
  const health = await useEveryTool(page);
  await expect(warnings(page)).toContainText(/storage is full.*Not being saved: .*Guilds.*Loot log/);
  expect(await keysInBackup(page)).toMatch(/guild\.hall\..*loot\.log\./);

  await page.evaluate(makeRoom);
  await button(page, "Try again").click();
  await expect(warnings(page)).toHaveText("");
  await page.goto("./#/guild");
  await page.reload();
  await expect(bossHealth(page)).toHaveText(health);
});

test("with storage blocked the tools work, say so, and still make a backup", async ({ page }) => {
  await page.addInitScript(block, ["localStorage", "indexedDB"]);
  await page.goto("./");
  await expect(warnings(page)).toContainText("blocks storage");
  await useEveryTool(page);
  await expect(warnings(page)).toContainText(/Not being saved: .*Guilds.*Loot log/);
  expect(await keysInBackup(page)).toMatch(/guild\.hall\..*loot\.log\./);
});

test("two tabs take turns in one fight and stay in step", async ({ page, context }) => {
  await useSample(page);
  await button(page, "Start battle").click();
  const other = await context.newPage();
  await other.goto("./#/guild");
  await expect(bossHealth(other)).toBeVisible();
  for (const [acting, watching] of [[page, other], [other, page], [page, other]]) {
    await play(acting);
    await expect(chronicle(watching)).toHaveText(await chronicle(acting).allTextContents());
  }
  await button(other, "Italiano").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "it");
  await expect(warnings(page)).toHaveText("");
});

test("when two tabs write the same revision at once, the loser's version is kept", async ({ page, context }) => {
  await useSample(page);
  await button(page, "Start battle").click();
  const key = await guildKey(page);
  const seen = JSON.parse(await read(page, key));
  await play(page);
  const mine = await read(page, key);

  const other = await context.newPage();
  await other.goto("./");
  await write(other, key, JSON.stringify({ ...seen, revision: seen.revision + 1 }));
  await expect(warnings(page)).toContainText("Another tab changed the same thing");
  await warnings(page).getByRole("link", { name: "Backup" }).click();
  expect((await download(button(page, "Download"))).buffer.toString()).toBe(mine);
});

test("a damaged save is kept, offered for download, and set aside only when asked", async ({ page }) => {
  await useSample(page);
  const key = await guildKey(page);
  const damaged = (await read(page, key)).slice(0, 60);
  await write(page, key, damaged);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText(/Guilds: .*damaged \(it is cut short\)/);
  expect((await download(button(page, "Download this save"))).buffer.toString()).toBe(damaged);

  await button(page, "Use a sample guild").click();
  expect(await read(page, key)).toBe(damaged);
  await button(page, "Set it aside and start afresh").click();
  await expect(warnings(page)).toHaveText("");
  await page.goto("./#/backup");
  expect((await download(button(page, "Download"))).buffer.toString()).toBe(damaged);
});

test("a save from a newer release is left untouched", async ({ page }) => {
  const newer = '{"version":2,"palette":"teal"}';
  await page.goto("./");
  await write(page, "locanda.settings", newer);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("newer");
  await button(page, "Switch to the dark theme").click();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  expect(await read(page, "locanda.settings")).toBe(newer);
});

import { button } from "./controls.js";
import { ratings } from "./duel.js";
import { bossHealth, play, useSample } from "./guild.js";
import { roll } from "./loot.js";
import { expect } from "./test.js";

/** Strikes a boss, rolls a chest and solves a duel. Returns the boss's health. */
export async function useEveryTool(page) {
  await useSample(page);
  await button(page, "Start battle").click();
  await play(page);
  const health = await bossHealth(page).textContent();
  await page.goto("./#/loot");
  await roll(page, "Chest");
  await page.goto("./#/duel");
  expect(await ratings(page)).not.toEqual([0, 0]);
  await expect(page.locator("[data-floors]")).toBeVisible();
  return health;
}

import { button, settled } from "./support/controls.js";
import { choose, csv, expectDuel, importGroup, open, pick, section, tab } from "./support/lab.js";
import { expect, press, reference, tabTo, test } from "./support/test.js";

const SPREADS = "Spreads by rank";
const count = (text) => Number(text.replaceAll(",", ""));

async function records(scope) {
  const [header, ...rows] = await csv(scope);
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
}

test("all 4,096 spreads are ranked, and the chart and the headline count their wins", async ({ page }) => {
  await open(page, "ivs");
  const spreads = await records(section(page, SPREADS));
  expect(spreads.map((spread) => Number(spread.Rank))).toEqual(Array.from({ length: 4096 }, (_, at) => at + 1));
  expect(spreads[0]).toMatchObject({ IVs: "0/15/15", Level: "45.5", CP: "1499" });
  const wins = spreads.filter((spread) => spread.Result === "Win");
  await expect(page.getByRole("heading", { name: `${wins.length.toLocaleString("en-GB")} of 4,096 spreads beat Skarmory` })).toBeVisible();
  for (const attack of [0, 9, 15]) {
    const won = wins.filter((spread) => spread.IVs.startsWith(`${attack}/`)).length;
    await expect(page.getByRole("img", { name: `Attack IV ${attack}: ${won} of 256 win` })).toBeVisible();
  }

  const fighter = page.getByRole("region", { name: "Your fighter" });
  await fighter.getByText("Moves and IVs").click();
  for (const [stat, iv] of [["Attack", "12"], ["Defence", "3"], ["HP", "7"]]) await fighter.getByLabel(stat, { exact: true }).fill(iv);
  const own = spreads.find((spread) => spread.IVs === "12/3/7");
  const line = `Your 12/3/7 is rank ${Number(own.Rank).toLocaleString("en-GB")} of 4,096.`;
  await expect(page.getByText(line)).toBeVisible();
  await page.reload();
  await expect(page.getByText(line)).toBeVisible();
  await choose(page, "Least IV", "12 (lucky)");
  await expect(section(page, SPREADS)).toContainText("15 of 64");
});

test("breakpoints, bulkpoints and the tie list exactly the spreads that reach them", async ({ page }) => {
  await open(page, "ivs");
  await pick(page, "Opponent", "Registeel");
  await expect(page.getByRole("heading", { name: "Registeel" })).toBeVisible();
  const all = await records(section(page, SPREADS));
  for (const [title, move, stat] of [["Breakpoints", "Your move", "Attack"], ["Bulkpoints", "Opponent’s move", "Defence"]]) {
    const points = section(page, title);
    await points.getByLabel(move).selectOption({ index: 1 });
    const point = (await records(points))[1];
    await points.getByRole("button", { name: "List these" }).nth(1).click();
    await expect(page.getByRole("heading", { name: SPREADS })).toBeFocused();
    const listed = await records(section(page, SPREADS));
    expect(listed).toHaveLength(count(point.Spreads));
    expect(listed.length).toBeLessThan(all.length);
    const least = Number(point[`${stat} from`]);
    expect(listed.every((spread) => Number(spread[stat]) >= least)).toBe(true);
    expect(listed.length).toBeGreaterThanOrEqual(all.filter((spread) => Number(spread[stat]) > least + 0.011).length);
  }
  const tie = section(page, "Charged-move tie");
  const needed = Number(/more than ([\d.]+) attack/.exec(await tie.textContent())[1]);
  await tie.getByRole("button").click();
  const first = await records(section(page, SPREADS));
  expect(first.every((spread) => Number(spread.Attack) >= needed)).toBe(true);
  expect(first.length).toBeGreaterThanOrEqual(all.filter((spread) => Number(spread.Attack) > needed).length);
});

test("by keyboard alone: a fighter, its IVs, its best moves and their duel", async ({ page }) => {
  await open(page, "");
  await tabTo(page.getByRole("combobox", { name: "Your fighter" }));
  await page.keyboard.type("swampert");
  await page.keyboard.press("Enter");
  await expect(page.getByText(/Standard play, with Mud Shot/)).toBeVisible();
  await settled(page);
  const spread = section(page, SPREADS).getByRole("link").first();
  const rating = await spread.textContent();
  await press(spread);
  await expectDuel(page, rating);
  await page.goBack();
  await press(page.getByRole("link", { name: "Moveset" }));
  await expect(page.getByRole("combobox", { name: "Your fighter" })).toHaveValue("Swampert");
  const best = section(page, "Every set").getByRole("link").first();
  const bestRating = await best.textContent();
  await press(best);
  await expectDuel(page, bestRating);
});

test("every legal moveset is played against one opponent or a group, and the best can be adopted", async ({ page }) => {
  await open(page, "groups");
  await importGroup(page);
  await tab(page, "Moveset");
  await choose(page, "Shields", "0 against 2");
  const table = section(page, "Every set");
  // Two fast moves, each with three charged moves alone and in three pairs.
  const sets = await records(table);
  expect(sets).toHaveLength(12);
  const ratings = sets.map((set) => Number(set.Rating));
  expect(ratings).toEqual(ratings.toSorted((a, b) => b - a));
  await table.getByRole("link").last().click();
  await expectDuel(page, sets[11].Rating);
  await page.goBack();

  await page.getByRole("radio", { name: "A group" }).check();
  await expect(table.getByRole("columnheader", { name: "Mean rating" })).toBeVisible();
  const [best] = await records(table);
  await button(page, "Use these moves").click();
  await tab(page, "Matchups");
  await expect(page.getByRole("heading", { name: `Azumarill beats ${best.Wins} of 4` })).toBeVisible();
  const total = (await records(page)).reduce((sum, row) => sum + Number(row.Rating), 0);
  expect(Math.abs(total / 4 - Number(best["Mean rating"]))).toBeLessThan(0.06);
});

test("a long search shows its progress, can be cancelled, and leaves the page usable", async ({ page }) => {
  reference("gamemaster.json");
  await page.goto("./#/lab/groups");
  await button(page, "Cancel").click();
  await importGroup(page, "Many", Array(200).fill("registeel"));
  await tab(page, "Moveset");
  await page.getByRole("radio", { name: "A group" }).check();
  await pick(page, "Your fighter", "Smeargle");
  await expect(page.getByRole("progressbar", { name: "Working" })).toHaveAttribute("aria-valuenow", /[1-9]/);
  await button(page, "Cancel").click();
  await expect(button(page, "Start again").last()).toBeFocused();
  await pick(page, "Your fighter", "Azumarill");
  await expect(page.getByText(/The best set beats \d+ of 200/)).toBeVisible();
});

test("one of PvPoke's links opens its duel, which the lab takes up", async ({ page }) => {
  await open(page, "ivs");
  await page.goto("./#/duel");
  const field = page.getByLabel("PvPoke battle link");
  await field.fill("https://pvpoke.com/battle/1500/agumon/registeel/11/");
  await field.press("Enter");
  await expect(page.getByText("no species “agumon”")).toBeVisible();
  await field.fill("https://pvpoke.com/battle/1500/azumarill-43-4-15-13-4-4-1-1/lanturn/20/0-2-3/SPARK-SURF-0/");
  await field.press("Enter");
  await expect(page.getByText("may end differently")).toBeVisible();
  await settled(page);
  const rating = await page.locator("[data-rating]").first().getAttribute("data-rating");
  await page.locator('a[href^="#/lab/ivs/"]').click();
  await expect(page.getByText("Bubble · Ice Beam · Play Rough against Spark · Surf.")).toBeVisible();
  await expect(page.getByText(new RegExp(`Your 4/15/13 .* rating of ${rating}\\.`))).toBeVisible();
  await expect(page.getByLabel("Shields").locator(":checked")).toHaveText("2 against 0");
});

test("a damaged link and an unknown tab say so", async ({ page }) => {
  for (const path of ["ivs/AQEAAAAA", "groups/AQIAAAAA"]) {
    await open(page, path);
    await expect(page.getByRole("alert")).toContainText("This link is damaged");
  }
  await open(page, "nowhere");
  await expect(page.getByRole("alert")).toContainText("no such page");
});

import { cases, openRow, pickSpecies, playIdly, unfold } from "./support/duel.js";
import { expect } from "./support/test.js";
import { tour } from "./support/tour.js";

tour("the duel page", async ({ page, t, look }) => {
  const button = (english, italian) => page.getByRole("button", { name: t(english, italian) }).first();
  await page.goto("./#/duel");
  await expect(page.locator(".duel-grid button").last()).toContainText("≥");
  await look("duel-sample");
  const sample = page.url();

  await pickSpecies(page, "A", "aegislash");
  await pickSpecies(page, "B", "morpeko");
  await unfold(page, "A");
  await page.getByText(t("Events as a table", "Eventi in tabella")).click();
  await page.evaluate(() => scrollTo(0, 0));
  await look("duel-forms");

  await page.goto(sample);
  await button("Next decision", "Prossima decisione").click();
  await button("What if", "E se").click();
  await look("duel-sandbox");

  await page.getByRole("radio", { name: t("Play yourself", "Gioca tu") }).check();
  await expect(page.locator(".duel-hand [aria-disabled=false]").first()).toBeVisible();
  await look("duel-hand");
  await playIdly(page);
  await look("duel-review");

  await openRow(page, cases("best-fast-first.csv").find((row) => row.id === "50"), "fast-first");
  await page.locator(".duel-branches button").first().click();
  await expect(page.locator(".duel-decisions")).toBeAttached();
  await page.evaluate(() => scrollTo(0, 0));
  await look("duel-open");
});

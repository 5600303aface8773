import { expect, test } from "./support/test.js";
import { tour } from "./support/tour.js";

tour("the hall", async ({ page, t, look }) => {
  await page.goto("./");
  await expect(page.getByRole("link", { name: t("Fight a boss", "Affronta un boss") })).toBeVisible();
  await look("home");
});

test("the language and the theme survive a reload", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("button", { name: "Switch to the dark theme" }).click();
  await page.getByRole("button", { name: "Italiano" }).click();
  await expect(page.getByRole("button", { name: "English" })).toBeFocused();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Benvenuti alla Locanda" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "it");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

import { readFileSync } from "node:fs";
import { pvpokeLink, rowsOf } from "./cases.js";
import { settled } from "./controls.js";
import { expect, reference } from "./test.js";

const ORDERS = ["simultaneous", "fast-first", "charged-first"];

/** The card of fighter "A" or "B". */
export const card = (page, letter) => page.locator(`.duel-card.duel-${letter.toLowerCase()}`);

export async function ratings(page) {
  const marked = page.locator("[data-rating]");
  await expect(marked).toHaveCount(2);
  return marked.evaluateAll((elements) => elements.map((element) => Number(element.dataset.rating)));
}

export async function pickSpecies(page, letter, name) {
  const search = card(page, letter).locator(".species-search input");
  await search.fill(name);
  await search.press("Enter");
  await settled(page);
}

/** Opens a card's level, IVs and starting conditions. */
export const unfold = (page, letter) => card(page, letter).locator("summary").click();

/** The rows of a reference file. Without the file the test is skipped. */
export const cases = (name) => rowsOf(readFileSync(reference(name), "utf8"));

/** Sets up a reference row's duel, under that turn order. */
export async function openRow(page, row, order) {
  await page.locator("[aria-labelledby=duel-rules] select").first().selectOption({ index: ORDERS.indexOf(order) });
  const field = page.locator(".pvpoke-field input");
  await field.fill(pvpokeLink(row));
  await field.press("Enter");
  await expect(field).toHaveValue("");
}

export const expectRatings = (page, expected) => expect.poll(() => ratings(page)).toEqual(expected.map(Number));

/** Plays the fast move and never shields, to the end. */
export async function playIdly(page) {
  const hand = page.locator(".duel-hand");
  const review = hand.locator(".duel-review p").first();
  const idle = hand.locator("> p + .row > button:is(:first-child, :last-child)[aria-disabled=false]");
  for (;;) {
    await expect(idle.or(review).filter({ visible: true })).toHaveCount(1);
    if (await review.isVisible()) return;
    await idle.press("Enter");
  }
}

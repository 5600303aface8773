import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/server.js";

/** Serves the site for as long as `run` takes. Each `open(options)` gives a page in an empty profile. */
export async function benchmark(run) {
  const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
  const open = async (options) => {
    const context = await browser.newContext({ baseURL: site.url, locale: "en-GB", serviceWorkers: "block", ...options });
    context.setDefaultTimeout(120_000);
    return context.newPage();
  };
  try {
    await run({ open, url: site.url });
  } finally {
    await browser.close();
    site.close();
  }
}

/** The least time that that share of them does not exceed. */
export const percentile = (times, share) => times.toSorted((first, second) => first - second)[Math.ceil(share * times.length) - 1];

/** A row for `console.table`. */
export const figures = (times) => ({ "median ms": Math.round(percentile(times, 0.5)), "worst ms": Math.round(percentile(times, 1)) });

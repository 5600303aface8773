import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell opens a profile three times faster than the whole browser.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const onPath = NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));

/** CHROMIUM, else one on PATH, else Playwright's own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  args: ["--disable-gpu", "--disable-quic"],
};

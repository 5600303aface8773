import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const onPath = process.env.PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));

/** CHROMIUM, else one on PATH, else Playwright's own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  args: ["--disable-gpu", "--disable-quic"],
};

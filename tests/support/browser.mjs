import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const OFFLINE = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-gpu",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

/**
 * The Chromium in $CHROMIUM, else the one on the PATH, else Playwright's own. The headless shell comes first:
 * the full browser builds a window for each test, which doubles the time that they take.
 */
export function launchBrowser(args = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM || onPath("chromium-headless-shell", "chromium", "chromium-browser"),
    args: [...OFFLINE, ...args],
  });
}

/** The first of these programs that the PATH has. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

// Chromium for the browser tests. Without it they are skipped, unless CI requires them.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);

export const hasBrowser = executablePath !== undefined;

if (!hasBrowser && process.env.CARTOUCHE_REQUIRE_BROWSER)
  throw new Error("The browser tests are required, and Chromium was not found.");
if (!hasBrowser) console.warn("Chromium was not found, so the browser tests are skipped. Set CHROMIUM to its path.");

export async function launchBrowser() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath });
}

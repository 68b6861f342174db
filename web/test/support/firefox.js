// Finds and starts the system's Firefox, which Playwright cannot drive. Run as a program, it says if there is none.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";
import { onPath } from "./browsers.js";

export const firefoxPath =
  process.env.FIREFOX ??
  onPath("firefox-esr", "firefox") ??
  ["/Applications/Firefox.app/Contents/MacOS/firefox"].find(existsSync);

export function launchFirefox(downloads) {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath,
    defaultViewport: { width: 1280, height: 900 },
    extraPrefsFirefox: {
      // Puppeteer turns this off, and then file:// allows what it allows no user.
      "security.fileuri.strict_origin_policy": true,
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
    },
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url) && !firefoxPath) {
  console.log("The Firefox tests were LEFT OUT: no Firefox was found. Install it, or set FIREFOX to its path.");
  if (process.env.CI === "true") process.exitCode = 1;
}

import { readFileSync } from "node:fs";
import { button, download, expect, expectUsable, open, sentence, test } from "./support/page.js";
import { slowCounts } from "./support/slow.js";

const lines = (page) => page.getByRole("listbox").getByRole("option");

test.beforeEach(({ page }) => open(page, "tab=batch"));

test("answers and messages stand beside their lines, and a line draws", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await page.getByLabel("Judge file").fill("<i>Cases</i>\n3 5\n3 8\n\n8 45");
  await expect(lines(page)).toHaveText([
    /<i>Cases<\/i>Skipped/,
    /3 51 1 1/,
    /3 8.*the last move is 7/,
    /4/,
    /8 454 2 2/,
  ]);
  await expectUsable(page);
  await lines(page).last().click();
  await expect(sentence(page)).toContainText("Move 45 of 255");
  await expect(sentence(page)).toBeInViewport();
  await expect(page).toHaveURL(/#n=8&m=45&tab=batch$/);
  expect(readFileSync(await download(page, () => button(page, "Download the answers").click()), "utf8")).toBe(
    "1 1 1\n\n4 2 2\n",
  );
});

test("a file is opened or dropped, as PowerShell saves it", async ({ page }) => {
  const buffer = Buffer.from("\ufeff64 2\r\n0 0\r\n", "utf16le");
  await page.getByLabel("Open a file").setInputFiles({ name: "cases.txt", mimeType: "text/plain", buffer });
  await expect(lines(page).first()).toContainText("62 1 1");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["3 7"], "dropped.txt"));
    return transfer;
  });
  await page.getByLabel("Judge file").dispatchEvent("drop", { dataTransfer });
  await expect(lines(page)).toHaveText([/0 3 0/]);
});

test("100,000 pasted lines are answered with a screenful of rows", async ({ page }) => {
  await page.getByLabel("Judge file").evaluate((area) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", Array.from({ length: 100_000 }, (_, i) => `20 ${i}`).join("\n"));
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await expect(page.getByText("100,000 answers.")).toBeVisible();
  await page.getByRole("listbox").press("End");
  await expect(lines(page).last()).toContainText(`20 99999${slowCounts(20, 99_999n).join(" ")}`);
  await expect(sentence(page)).toContainText("Move 99,999 of");
  expect(await lines(page).count()).toBeLessThan(20);
});

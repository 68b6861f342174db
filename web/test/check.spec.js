import { button, expect, expectUsable, field, open, position, sentence, test, tower } from "./support/page.js";
import { countPaints, drawnWord } from "./support/picture.js";
import { slowMoves } from "./support/slow.js";

const output = (page) => page.getByLabel("Your program’s output");
const marked = (page) => page.getByRole("listbox").getByRole("option", { selected: true });
const verdict = (page) => page.locator(".verdict");

test("an illegal list stops at the fault, and replays with its lines marked", async ({ page }) => {
  await countPaints(page);
  await open(page, "n=3&tab=check");
  await output(page).fill("<img src=x onerror=alert(1)>\nA -> C\n\nA -> B\nA -> B\n");
  await expect(verdict(page)).toContainText(/Illegal on line 5.*The best move from there is disk 1 from C to B/s);
  await expect(marked(page)).toContainText(/5.*illegal/);
  await expect
    .poll(() =>
      tower(page)
        .locator("canvas")
        .evaluate((canvas) => canvas.labels.map(({ text }) => text)),
    )
    .toContain("3 ✕");
  await expect(tower(page).locator(".trail")).toHaveAttribute("d", /L.*L/);
  await expect(page.locator("img")).toHaveCount(0);
  await expectUsable(page);

  await button(page, "Back").click();
  await expect(marked(page)).toContainText("A -> C");
  await expect.poll(() => drawnWord(page)).toBe("AAC");
  await page.getByRole("listbox").getByRole("option").nth(3).click();
  await expect(sentence(page)).toHaveText("Move 2 of 2: disk 2 from A to B (line 4)");
  expect(page.url()).toMatch(/#n=3&m=0&tab=check$/);

  await page.getByRole("tab", { name: "Explore" }).click();
  await expect(sentence(page)).toHaveText("Move 0 of 7: the start");
  await page.getByRole("tab", { name: "Check" }).click();
  await expect(sentence(page)).toContainText("Move 2 of 2");
});

test("the verdict follows the puzzle and the reading options", async ({ page }) => {
  await open(page, "n=2&tab=check");
  await output(page).fill("A B\nB C");
  await expect(verdict(page)).toContainText("Unfinished");
  await field(page, "Disks").fill("1");
  await expect(verdict(page)).toContainText("Solved, but not optimal");
  await button(page, "Go to the first wasted move").click();
  expect((await position(page)).counts).toEqual([0, 1, 0]);

  await output(page).fill("hello");
  await expect(page.getByRole("alert")).toContainText(/no moves/i);
  await output(page).fill("red blue");
  await page.getByText("How the list is read").click();
  await page.getByLabel("Names").fill("red,green,blue");
  await expect(verdict(page)).toContainText("Optimal");
});

test("a million lines show progress, can be cancelled, and scrub", async ({ page }) => {
  const text = Array.from(slowMoves(20), ([disk, from, to]) => `Move disk ${disk} from ${from} to ${to}\n`).join("");
  const load = () =>
    page
      .getByLabel("Open a file")
      .setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await open(page, "n=20&tab=check");
  await page.evaluate(() => {
    const cancel = new MutationObserver(() => {
      document.querySelector("progress + button")?.click();
      if (document.querySelector("progress")) cancel.disconnect();
    });
    cancel.observe(document.body, { childList: true, subtree: true });
  });
  await load();
  await expect(page.getByRole("alert")).toContainText("Cancelled", { timeout: 60_000 });
  await load();
  await expect(verdict(page)).toContainText("Optimal", { timeout: 60_000 });
  await expect(sentence(page)).toContainText("Move 1,048,575 of");
  await page.getByRole("slider").fill("500");
  await button(page, "Forward").click();
  await expect(marked(page)).toContainText("524,288Move disk 20 from A to C");
});

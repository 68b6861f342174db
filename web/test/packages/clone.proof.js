import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "../support/page.js";
import { expectVersionedPage, root, run, test, version } from "./outside.js";

test("a clone of the last commit installs the command line and builds the site", async ({ page, serve, folder }) => {
  run(folder, ["git", "clone", pathToFileURL(root).href, "clone"]);
  const clone = join(folder, "clone");
  const hanoi = join(folder, "bin", "hanoi");
  const said = run(clone, ["make", "install"], { env: { ...process.env, GOBIN: join(folder, "bin") } });
  expect(said).toContain(`Installed hanoi ${version} as ${hanoi}`);
  expect(run(folder, [hanoi, "--version"]).trim().split(" ").at(-1)).toBe(version);
  expect(run(folder, [hanoi, "judge"], { input: "3 5\n64 2\n3 7\n0 0\n" })).toBe("1 1 1\n62 1 1\n0 3 0\n");

  run(clone, ["make", "package"]);
  await expectVersionedPage(page, (await serve({ folder: join(clone, "dist") })).url);
  expect(run(clone, ["git", "status", "--porcelain"])).toBe("");
});

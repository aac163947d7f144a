import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { scratchFolder } from "@/test/scratch-folder";
import { listFiles } from "./files.js";
import { prune } from "./prune.js";

const site = scratchFolder();

test("drops the router's payloads and keeps every other text file", () => {
  const kept = ["404.html", "en/data/index.txt", "en/data/words.1a2b.txt", "en/index.html", "robots.txt"];
  const dropped = ["404/index.html", "_not-found/index.html", "en/index.txt", "en/__next._tree.txt"];
  for (const name of [...kept, ...dropped]) {
    mkdirSync(path.dirname(path.join(site, name)), { recursive: true });
    writeFileSync(path.join(site, name), "");
  }
  prune(site);
  expect(listFiles(site)).toEqual(kept.map((name) => path.join(site, name)));
});

// Follows a class from the board's source, through the real style sheet, Tailwind and the bundler, into a game's page.
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execFileSync } from "node:child_process";
import { exportedGame, sheetOf } from "@/test/exported-page";
import { scratchFolder } from "@/test/scratch-folder";
import { inCheckout } from "../../setup/checkout.js";
import { listFiles } from "../files.js";
import { keepFirstStyles } from "./first-styles.js";
import { parsePage } from "./page.js";

const BOARD = `addEventListener("keydown", ({ key, target }) => {
  target.className = \`row \${key ? "mt-17 hover:pt-[3px]" : "-mb-17"} w-17 \${key}\`;
  target.classList.add('ps-17');
  target.append(Object.assign(document.createElement("sup"), { style: "color: var(--color-meadow)" }));
});`;

/** Runs in the copy, as a build would. */
const COMPILE = `
  const from = "app/globals.css";
  const tailwind = require("@tailwindcss/postcss")({ optimize: true });
  const sheet = require("postcss")([tailwind]).process(fs.readFileSync(from), { from });
  Promise.all([sheet, import("./scripts/build/play.js")]).then(([{ css }, { bundlePlay }]) =>
    console.log(JSON.stringify({ css, script: bundlePlay({}, {}) })),
  );`;

const root = scratchFolder();

test("a class that only the board's script adds is styled before React arrives", () => {
  const sheets = ["app", "browser", "components"]
    .flatMap((folder) => listFiles(inCheckout(folder)))
    .filter((file) => file.endsWith(".css"));
  const tools = [
    "package.json",
    "tsconfig.json",
    "scripts/build/play.js",
    "scripts/build/compile-hint.js",
    "scripts/build/files.js",
    "scripts/setup/checkout.js",
  ];
  for (const file of [...sheets, ...tools.map((name) => inCheckout(name))])
    cpSync(file, path.join(root, path.relative(inCheckout(), file)));
  symlinkSync(inCheckout("node_modules"), path.join(root, "node_modules"), "junction");
  mkdirSync(path.join(root, "browser/play"), { recursive: true });
  writeFileSync(path.join(root, "browser/play/main.ts"), BOARD);
  writeFileSync(path.join(root, "components/dialog.tsx"), '<dialog className="gap-17" />');
  const { css, script } = JSON.parse(String(execFileSync(process.execPath, ["-e", COMPILE], { cwd: root })));

  const { text } = keepFirstStyles(parsePage(exportedGame({ sheet: sheetOf(css) }, script)));
  for (const selector of [".mt-17{", ".hover\\:pt-\\[3px\\]:hover{", ".-mb-17{", ".w-17{", ".ps-17{"])
    expect(text).toContain(selector);
  expect([css.includes(".gap-17{"), text.includes(".gap-17{")]).toEqual([true, false]);
  const kept = ["sup{", "--color-meadow:", "@property --tile{"];
  const dropped = ["abbr:", "::file-selector-button"];
  expect([...kept, ...dropped].map((part) => [css.includes(part), text.includes(part)])).toEqual([
    ...kept.map(() => [true, true]),
    ...dropped.map(() => [true, false]),
  ]);
});

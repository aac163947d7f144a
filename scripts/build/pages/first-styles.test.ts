// Follows a class from the board's source, through the real style sheet, Tailwind and esbuild, into a game's page.
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execFileSync } from "node:child_process";
import { exportedGame, sheetOf } from "@/test/exported-page";
import { inCheckout } from "../../setup/checkout.js";
import { listFiles } from "../files.js";
import { keepFirstStyles } from "./first-styles.js";
import { parsePage } from "./page.js";

const BOARD = `addEventListener("keydown", ({ key, target }) => {
  target.className = \`row \${key ? "mt-17 hover:pt-[3px]" : "-mb-17"} w-17 \${key}\`;
  target.classList.add('ps-17');
});`;

/** In a process of its own, since Jest cannot load Tailwind's module hooks. */
const COMPILE = `
  const from = "app/globals.css";
  const tailwind = require("@tailwindcss/postcss")({ optimize: true });
  const bundle = { entryPoints: ["browser/board/later.ts"], bundle: true, minify: true, write: false };
  const script = require("esbuild").buildSync(bundle).outputFiles[0].text;
  require("postcss")([tailwind])
    .process(fs.readFileSync(from), { from })
    .then(({ css }) => console.log(JSON.stringify({ css, script })));`;

const root = mkdtempSync(path.join(tmpdir(), "wordherd-"));
afterAll(() => rmSync(root, { recursive: true }));

test("a class that only the board's script adds is styled before React arrives", () => {
  const sheets = ["app", "browser", "components"]
    .flatMap((folder) => listFiles(inCheckout(folder)))
    .filter((file) => file.endsWith(".css"));
  for (const file of [...sheets, inCheckout("tsconfig.json")])
    cpSync(file, path.join(root, path.relative(inCheckout(), file)));
  symlinkSync(inCheckout("node_modules"), path.join(root, "node_modules"), "junction");
  writeFileSync(path.join(root, "browser/board/later.ts"), BOARD);
  writeFileSync(path.join(root, "components/dialog.tsx"), '<dialog className="gap-17" />');
  const { css, script } = JSON.parse(String(execFileSync(process.execPath, ["-e", COMPILE], { cwd: root })));

  const { text } = keepFirstStyles(parsePage(exportedGame({ sheet: sheetOf(css) }, script)));
  for (const selector of [".mt-17{", ".hover\\:pt-\\[3px\\]:hover{", ".-mb-17{", ".w-17{", ".ps-17{"])
    expect(text).toContain(selector);
  expect([css.includes(".gap-17{"), text.includes(".gap-17{")]).toEqual([true, false]);
});

// A game plays without React and Next.js, so its page fetches them later: see browser/play/framework.ts.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import postcss from "postcss";
import { listFiles } from "./files.js";

const SCRIPT_FILE = /<script src="([^"]+)"([^>]*)><\/script>/g;
const SCRIPT_PRELOAD = /<link rel="preload" as="script"[^>]*>/g;
const PAYLOAD = /<script(?: id="_R_")?>((?:\(?self\.__next_f|\(globalThis\["TURBOPACK).*?)<\/script>/gs;

/**
 * @param {string} html
 * @returns {{ page: string, files: string[], payload: string }} The page without its framework, and what was taken out.
 */
export function withoutFramework(html) {
  const files = [...html.matchAll(SCRIPT_FILE)].flatMap(([, file = "", rest = ""]) =>
    rest.includes("noModule") ? [] : file,
  );
  const payload = Array.from(html.matchAll(PAYLOAD), ([, code]) => code).join(";\n");
  const page = html.replace(SCRIPT_FILE, "").replace(SCRIPT_PRELOAD, "").replace(PAYLOAD, "");
  if (files.length === 0 || !payload || page.includes("__next_f"))
    throw new Error("Next.js has changed how a page loads it.");
  return { page, files, payload };
}

const STYLES = /<style data-precedence[^>]*>(.*?)<\/style>/s;

/**
 * Leaves out the utility classes that only React's dialogs use. Without its attributes the style element is a
 * stranger to React, which so adds the whole sheet from the payload.
 * @param {string} html
 * @returns {string}
 */
export function withFirstStyles(html) {
  const used = new Set([...html.matchAll(/ class="([^"]*)"/g)].flatMap(([, names = ""]) => names.split(" ")));
  return html.replace(STYLES, (_, css) => {
    const sheet = postcss.parse(css);
    sheet.walkAtRules("layer", (layer) => {
      if (layer.params !== "utilities") return;
      layer.walkRules((rule) => {
        const name = /\.((?:\\.|[\w-])+)/.exec(rule.selector)?.[1]?.replaceAll("\\", "");
        if (name && !used.has(name)) rule.remove();
      });
      layer.walkAtRules((rule) => void (rule.nodes?.length === 0 && rule.remove()));
    });
    return `<style>${sheet}</style>`;
  });
}

/**
 * @param {string} site
 * @param {string} basePath
 * @returns {void}
 */
export function holdFrameworkBack(site, basePath) {
  for (const file of listFiles(site).filter((name) => name.endsWith(".html"))) {
    const html = readFileSync(file, "utf8");
    if (!html.includes('<template id="playable">')) continue;
    const { page, files, payload } = withoutFramework(html);
    const [locale] = path.relative(site, file).split(path.sep);
    const name = `_next/static/pages/${locale}/${createHash("sha256").update(payload).digest("hex").slice(0, 12)}.js`;
    mkdirSync(path.dirname(path.join(site, name)), { recursive: true });
    writeFileSync(path.join(site, name), payload);
    const scripts = [`${basePath}/${name}`, ...files].map((src) => `<script src="${src}"></script>`).join("");
    writeFileSync(
      file,
      withFirstStyles(page).replace(/<\/body><\/html>$/, `<template id="framework">${scripts}</template>$&`),
    );
  }
}

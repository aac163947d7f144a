// Credits for the packages that the site's code imports, and for what those depend on.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import * as v from "valibot";

const SITE_SOURCES = ["app", "components", "browser", "lib"];
const IMPORT = /(?:\bfrom |\bimport[ (])"((?:@[\w.-]+\/)?\w[\w.-]*)(?:\/[^"]*)?"/g;

const Names = v.optional(v.record(v.string(), v.unknown()), {});
const ManifestSchema = v.object({
  name: v.string(),
  version: v.string(),
  license: v.fallback(v.string(), "see its own files"),
  dependencies: Names,
  peerDependencies: Names,
  peerDependenciesMeta: Names,
});

function importedPackages(root: string): string[] {
  const files = SITE_SOURCES.map((name) => path.join(root, name))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => path.join(folder, file)),
    )
    .filter((file) => /(?<!\.test)\.(tsx?|css)$/.test(file));
  return files
    .flatMap((file) => [...readFileSync(file, "utf8").matchAll(IMPORT)])
    .flatMap(([, name]) => (name && !isBuiltin(name) ? name : []));
}

/** As Node looks for it. `require.resolve` cannot, where a package does not export its manifest. */
function findPackage(name: string, from: string): string {
  const folder = path.join(from, "node_modules", name);
  if (existsSync(folder)) return folder;
  if (path.dirname(from) === from) throw new Error(`The package ${name} is not installed.`);
  return findPackage(name, path.dirname(from));
}

function licenseText(folder: string): string {
  return readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(path.join(folder, file), "utf8").trim())
    .join("\n\n");
}

/** Each licence text once, under the packages that share it. */
export function softwareCredits(root: string): string {
  const folders = new Set(importedPackages(root).map((name) => findPackage(name, root)));
  const byText = new Map<string, string[]>();
  // The loop also visits the folders that it adds.
  for (const folder of folders) {
    const manifest = v.parse(
      ManifestSchema,
      JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8")),
    );
    const peers = Object.keys(manifest.peerDependencies).filter(
      (name) => !(name in manifest.peerDependenciesMeta),
    );
    for (const name of [...Object.keys(manifest.dependencies), ...peers])
      folders.add(findPackage(name, folder));
    const text = licenseText(folder);
    byText.set(text, [
      ...(byText.get(text) ?? []),
      `${manifest.name} ${manifest.version} (${manifest.license})`,
    ]);
  }
  const sections = [...byText].map(([text, names]) => `${names.sort().join("\n")}\n\n${text}`.trim());
  return sections.sort().join(`\n\n${"=".repeat(80)}\n\n`);
}

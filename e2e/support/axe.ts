import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type axeCore from "axe-core";

declare const axe: typeof axeCore;

const SOURCE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** What axe finds wrong with the page, as `rule: element`. `runOnly` is a list of tags, or one of rules. */
export async function violations(page: Page, runOnly?: string[]): Promise<string[]> {
  // Loading axe costs more than running it, so a page gets it once.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${SOURCE};undefined`);
  return page.evaluate(async (runOnly) => {
    const results = await axe.run({ resultTypes: ["violations"], ...(runOnly && { runOnly }) });
    return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, runOnly);
}

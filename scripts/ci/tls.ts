// A group works through docs/nginx-tls.conf: in front of the server, of docs/nginx.conf, and of Compose's proxy.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { chromium, expect, type Browser, type Page } from "@playwright/test";
import { parse } from "yaml";
import { inCheckout } from "../setup/checkout.js";
import { findHeadlessChromium } from "../setup/chromium.js";
import { runNginx } from "./nginx";
import { execute, scratchFolder } from "./shell";

const LONG_WAIT = { timeout: 15_000 };

/** The docs' example, with a certificate that lasts a day. */
function tlsExample(): string {
  const folder = scratchFolder();
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost";
  const files = ["-keyout", path.join(folder, "privkey.pem"), "-out", path.join(folder, "fullchain.pem")];
  execute(["openssl", ...request.split(" "), ...files], { stdio: "pipe" });
  return readFileSync(inCheckout("docs/nginx-tls.conf"), "utf8").replaceAll("/etc/ssl/wordherd", folder);
}

/** The `server` block of Compose's proxy, with `api` in the place of its instances. */
function composeProxy(api: string): string {
  const { configs } = parse(readFileSync(inCheckout("compose.yaml"), "utf8")) as {
    configs: { proxy: { content: string } };
  };
  const [block] = /server \{.*\}(?=\s*\}\s*$)/s.exec(configs.proxy.content) ?? [];
  assert.ok(block, "compose.yaml has no proxy.");
  return block
    .replaceAll("$$", "$")
    .replace(/resolver .*/, "")
    .replace("http://game:3000", api);
}

async function expectSecureCookie(page: Page): Promise<void> {
  expect(await page.context().cookies()).toMatchObject([{ secure: true, httpOnly: true }]);
}

async function checkGroup(browser: Browser, site: string): Promise<void> {
  const newPage = (): Promise<Page> => browser.newPage({ ignoreHTTPSErrors: true, serviceWorkers: "block" });
  const [owner, guest] = [await newPage(), await newPage()];
  const response = await owner.goto(`${site}en/groups`);
  expect(response?.headers()).toHaveProperty("strict-transport-security");
  await owner.locator('[data-action="start"]').click();
  const invitation = await owner.locator("[data-link]").getAttribute("data-link");
  assert.ok(invitation?.startsWith(site), `The invitation is ${invitation}.`);
  await expectSecureCookie(owner);

  // Each GET renews the cookie, and has no Origin to tell the scheme by.
  await owner.reload();
  await owner.locator("[data-player]").first().waitFor();
  await expectSecureCookie(owner);

  // The page falls back to polling, so only a separate stream proves that events get through.
  await owner.evaluate(`window.heard = [];
    window.stream = new EventSource("${site}api/v1/events");
    stream.onmessage = ({ data }) => heard.push(data);`);
  await expect.poll(() => owner.evaluate("stream.readyState"), LONG_WAIT).toBe(1);
  const name = randomBytes(4).toString("hex");
  await guest.goto(invitation ?? "");
  await guest.locator('[name="player"]').fill(name);
  await guest.locator('[data-action="join"]').click();
  await expect.poll(() => owner.evaluate("heard.join()"), LONG_WAIT).toContain('"topic":"group');
  await expect(owner.locator("[data-player]", { hasText: name }).first()).toBeVisible(LONG_WAIT);
  for (const page of [owner, guest]) {
    await expectSecureCookie(page);
    await page.close();
  }
}

/** `api` and `nginx` are the origins of a server under `/words`, and of docs/nginx.conf in front of it. */
export async function checkTls(api: string, nginx: string): Promise<void> {
  const example = tlsExample();
  const compose = await runNginx(composeProxy(api));
  const browser = await chromium.launch({ executablePath: findHeadlessChromium() });
  const setUps = [
    ["the server", api, example],
    ["docs/nginx.conf", nginx, example],
    ["docs/nginx.conf, with no X-Forwarded-Proto", nginx, example.replace(/.*X-Forwarded-Proto.*/, "")],
    ["Compose's proxy", `http://127.0.0.1:${compose.port}`, example],
  ] as const;
  for (const [name, origin, configuration] of setUps) {
    console.log(`TLS in front of ${name}`);
    const proxy = await runNginx(configuration.replace("http://127.0.0.1:3000", origin));
    await checkGroup(browser, `https://127.0.0.1:${proxy.port}/words/`);
    proxy.stop();
  }
  await browser.close();
  compose.stop();
}

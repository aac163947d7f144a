// As much of the WebDriver protocol as the WebKit check needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { freePort } from "./free-port";
import { scratchFolder } from "./shell";

export const LONG_WAIT = { timeout: 30_000 };
export const KEYS = { control: "\ue009", enter: "\ue007", escape: "\ue00c" };

export type Browser = {
  version: string;
  open: (url: URL) => Promise<unknown>;
  reload: () => Promise<unknown>;
  /** The value of a JavaScript expression in the page, awaited. */
  evaluate: (expression: string) => Promise<unknown>;
  click: (selector: string) => Promise<void>;
  /** Holds the keys down together, and lets go. */
  press: (...keys: string[]) => Promise<unknown>;
};

async function post<Value>(url: string, body: object = {}): Promise<Value> {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  const { value } = (await response.json()) as { value: Value };
  if (!response.ok) throw new Error(`${url}: ${JSON.stringify(value)}`);
  return value;
}

function browserAt(session: string, version: string): Browser {
  return {
    version,
    open: (url) => post(`${session}/url`, { url }),
    reload: () => post(`${session}/refresh`),
    evaluate: (expression) => post(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: async (value) => {
      const element = await post<object>(`${session}/element`, { using: "css selector", value });
      await post(`${session}/element/${Object.values(element)[0]}/click`);
    },
    press: (...keys) => {
      const actions = ["keyDown", "keyUp"].flatMap((type) => keys.map((value) => ({ type, value })));
      return post(`${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
    },
  };
}

export async function withWebKit(check: (browser: Browser) => Promise<void>): Promise<void> {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const home = scratchFolder();
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, TMPDIR: home, XDG_CACHE_HOME: home, XDG_DATA_HOME: home },
  });
  await once(driver, "spawn").catch(() =>
    Promise.reject(new Error("This needs WebKit: apt-get install webkit2gtk-driver xvfb xauth")),
  );
  try {
    await expect(() => fetch(`${origin}/status`)).toPass(LONG_WAIT);
    const { sessionId, capabilities } = await post<{
      sessionId: string;
      capabilities: { browserVersion: string };
    }>(`${origin}/session`, { capabilities: { alwaysMatch: { timeouts: { implicit: LONG_WAIT.timeout } } } });
    await check(browserAt(`${origin}/session/${sessionId}`, capabilities.browserVersion));
  } finally {
    if (driver.pid && driver.exitCode === null) process.kill(-driver.pid);
  }
}

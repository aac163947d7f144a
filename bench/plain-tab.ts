// A tab with the slow phone's CPU, driven through the DevTools protocol alone. Playwright turns prerendering off and
// adds its own work to each navigation, and Puppeteer's pages can get lost when a prerendered one is opened.
import { launch, type CDPSession } from "puppeteer-core";
import { BROWSER, ROOT_FLAGS } from "./site";
import { CPU_SLOWDOWN, PHONE } from "./slow-phone";

export type PlainTab = {
  /** The session of the newest page. A prerendered page has its own, even before it is opened. */
  newest: () => Promise<CDPSession>;
  close: () => Promise<void>;
};

export async function evaluate<Value>(page: CDPSession, expression: string): Promise<Value> {
  const answer = await page.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
  if (answer.exceptionDetails) throw new Error(answer.result.description);
  return answer.result.value as Value;
}

async function prepare(page: CDPSession, source: string): Promise<CDPSession> {
  const screen = { ...PHONE.viewport, deviceScaleFactor: 1, mobile: false };
  await Promise.all([
    page.send("Page.enable"),
    page.send("Emulation.setDeviceMetricsOverride", screen),
    page.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN }),
    page.send("Page.addScriptToEvaluateOnNewDocument", { source }),
    page.send("Runtime.runIfWaitingForDebugger"),
  ]);
  return page;
}

/** Starts a browser with these flags. `script` runs first in every page. */
export async function openPlainTab(script: string, flags: readonly string[] = []): Promise<PlainTab> {
  const args = [...ROOT_FLAGS, ...flags];
  const browser = await launch({ ...BROWSER, args, waitForInitialPage: false, targetFilter: () => false });
  const root = await browser.target().createCDPSession();
  const { targetId } = await root.send("Target.createTarget", { url: "about:blank", forTab: true });
  const { sessionId } = await root.send("Target.attachToTarget", { targetId, flatten: true });
  const tab = root.connection()?.session(sessionId);
  let newest: Promise<CDPSession>;
  tab?.on("sessionattached", (page) => (newest = prepare(page, script)));
  await tab?.send("Target.setAutoAttach", { autoAttach: true, waitForDebuggerOnStart: true, flatten: true });
  return { newest: () => newest, close: () => browser.close() };
}

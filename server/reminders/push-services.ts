// Where the server may post. A browser names the address, so any other would let a stranger reach the host's network.

/** Those of Chrome and its relatives, Chromium, Firefox, Safari and Edge. */
const BROWSERS =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|([a-z\d-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

/** `listed` are the origins that the host allows too. */
export function isPushService(endpoint: string, listed: readonly string[]): boolean {
  if (!/^https?:\/\/[!-~]+$/.test(endpoint) || !URL.canParse(endpoint)) return false;
  const { origin, username, password } = new URL(endpoint);
  return !username && !password && (BROWSERS.test(origin) || listed.includes(origin));
}

/** The origin, if the text is an HTTP or HTTPS origin and nothing more. */
export function readOrigin(text: string): string | undefined {
  return /^https?:\/\/[^/?#@*\\]+\/?$/i.test(text) && URL.canParse(text) ? new URL(text).origin : undefined;
}

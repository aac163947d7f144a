// The cookie that holds a device's secret.
import type { Context } from "hono";
import { generateCookie, getCookie } from "hono/cookie";
import type { UrlScheme } from "../db/migrations/upkeep";

export const COOKIE = "wordherd";

/** The longest lifetime that browsers allow. Each use renews it. */
const LIFE_SECONDS = 400 * 24 * 60 * 60;

export function secretOf(context: Context): string | undefined {
  return getCookie(context, COOKIE) || undefined;
}

/**
 * Empty if unknown. Browsers send `Origin` only with a write, so behind a proxy a read over TLS can look like plain
 * HTTP.
 */
export function schemeOf({ req }: Context): UrlScheme {
  if ([req.header("X-Forwarded-Proto"), req.header("Origin")].some((it) => it?.startsWith("https")))
    return "https";
  return req.method === "GET" || req.method === "HEAD" ? "" : "http";
}

/** The value of `Set-Cookie`. An empty secret removes it. */
export function cookieFor(secret: string, scheme: UrlScheme, path: string): string {
  return generateCookie(COOKIE, secret, {
    path,
    httpOnly: true,
    sameSite: "Strict",
    secure: scheme === "https",
    maxAge: secret ? LIFE_SECONDS : 0,
  });
}

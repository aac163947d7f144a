// The cookie that holds a device's secret.
import type { Context } from "hono";
import { generateCookie, getCookie } from "hono/cookie";

export const COOKIE = "wordherd";

/** The longest that browsers allow. Each use starts it anew. */
const LIFE_SECONDS = 400 * 24 * 60 * 60;

export function secretOf(context: Context): string | undefined {
  return getCookie(context, COOKIE) || undefined;
}

/** The value of `Set-Cookie`. An empty secret removes it. */
export function cookieFor({ req }: Context, secret: string, path: string): string {
  return generateCookie(COOKIE, secret, {
    path,
    httpOnly: true,
    sameSite: "Strict",
    secure: [req.header("X-Forwarded-Proto"), req.header("Origin")].some((it) => it?.startsWith("https")),
    maxAge: secret ? LIFE_SECONDS : 0,
  });
}

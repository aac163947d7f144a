// The short links that this browser has made, and the keys that remove them.
import * as v from "valibot";
import { codeOf } from "@/lib/protocol/api-error";
import { PACK_ROUTES } from "@/lib/protocol/packs";
import { toBase64Url } from "@/lib/text/base64url";
import { call } from "../api/call";
import { DeviceValue } from "../store/device-value";
import type { PackWithCode } from "./kept-packs";

const ShortLinkSchema = v.object({
  /** The pack's id. */
  id: v.string(),
  locale: v.string(),
  title: v.string(),
  size: v.number(),
  key: v.string(),
  /** Missing until the server has answered. */
  link: v.optional(v.string()),
});

export type ShortLink = v.InferOutput<typeof ShortLinkSchema>;

/** The latest comes first. */
export const shortLinks = new DeviceValue("short-links", v.array(ShortLinkSchema));

function replace(key: string, ...next: ShortLink[]): void {
  const all = [...next, ...(shortLinks.read() ?? []).filter((other) => other.key !== key)];
  shortLinks.write(all.length > 0 ? all : undefined);
}

/** The key is stored before the request, so that the link can be removed even if the answer is lost. */
export async function makeShortLink({
  id,
  code,
  pack: { locale, title, words },
}: PackWithCode): Promise<void> {
  const earlier = shortLinks.read()?.find((each) => each.id === id);
  const key = earlier?.key ?? toBase64Url(crypto.getRandomValues(new Uint8Array(24)));
  const made = { ...earlier, id, locale, title, size: words.length, key };
  replace(key, made);
  try {
    replace(key, { ...made, ...(await call(PACK_ROUTES.makeLink, { code, key })) });
  } catch (error) {
    if (!earlier && !["offline", "unavailable"].includes(codeOf(error))) replace(key);
    throw error;
  }
}

export async function removeShortLink(key: string): Promise<void> {
  await call(PACK_ROUTES.removeLink, { key });
  replace(key);
}

export async function removeShortLinks(): Promise<void> {
  for (const { key } of shortLinks.read() ?? []) await removeShortLink(key);
}

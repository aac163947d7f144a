// The short links that this browser has made, and the keys that correct and remove them.
import * as v from "valibot";
import { originalOf, type Pack } from "@/lib/pack/pack";
import { codeOf } from "@/lib/protocol/api-error";
import { PACK_ROUTES } from "@/lib/protocol/packs";
import { call } from "../api/call";
import { randomId } from "../api/random-id";
import { DeviceValue } from "../store/device-value";

const ShortLinkSchema = v.object({
  /** The pack's id. */
  id: v.string(),
  /** For a corrected pack, the id of its first version. */
  original: v.optional(v.string()),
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

type Version = { id: string; code: string; pack: Pack };

function describe({ id, pack: { locale, title, words, correction } }: Version): Omit<ShortLink, "key"> {
  return { id, original: correction?.of, locale, title, size: words.length };
}

/** The pack's short link, whichever version it opens. */
export function shortLinkOf(pack: Pack, links = shortLinks.read()): ShortLink | undefined {
  const first = originalOf(pack);
  return links?.find(({ id, original = id }) => original === first);
}

/** A link that has expired is made again, at the same address. */
export async function correctShortLink({ key }: ShortLink, version: Version): Promise<void> {
  const input = { code: version.code, key };
  const answer = await call(PACK_ROUTES.correctLink, input).catch((error: unknown) => {
    if (codeOf(error) !== "missing") throw error;
    return call(PACK_ROUTES.makeLink, input);
  });
  replace(key, { ...describe(version), key, ...answer });
}

/** The key is stored before the request, so that the link can be removed even if the answer is lost. */
export async function makeShortLink(version: Version): Promise<void> {
  const { id, code, pack } = version;
  const earlier = shortLinkOf(pack);
  if (earlier && earlier.id !== id) return correctShortLink(earlier, version);
  const key = earlier?.key ?? randomId();
  const made = { ...earlier, ...describe(version), key };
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

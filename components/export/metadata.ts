import type { Metadata, Viewport } from "next";
import { translator } from "@/catalog/strings";
import { pathTo } from "@/browser/site/paths";
import { builtCodes, stringsOf, type LocaleParams } from "./languages";
import { SITE } from "@/lib/site/identity";
import { paletteOf } from "@/lib/site/palette";
import { readSiteFile } from "@/catalog/site-file";
import type { StringKey } from "@/lib/text/translate";

export const VIEWPORT: Viewport = {
  viewportFit: "cover",
  interactiveWidget: "resizes-content",
  themeColor: (["light", "dark"] as const).map((scheme) => ({
    media: `(prefers-color-scheme: ${scheme})`,
    color: paletteOf(readSiteFile().colors, scheme).page,
  })),
};

export const ICONS: Metadata["icons"] = {
  icon: { url: pathTo("icon.svg"), type: "image/svg+xml" },
  apple: pathTo("icon-180.png"),
};

/** Absolute where the host has set `SITE_URL`; `BASE_PATH` supplies the path. */
function urlOf(...segments: string[]): string {
  const site = process.env.SITE_URL;
  return site ? new URL(pathTo(...segments), site).href : pathTo(...segments);
}

/** The page's address in each language. Search engines ignore relative ones, so they need `SITE_URL`. */
export function alternatesOf(page: string): Record<string, string> | undefined {
  if (!process.env.SITE_URL) return undefined;
  const codes = builtCodes();
  return {
    ...Object.fromEntries(codes.map((code) => [code, urlOf(code, page)])),
    "x-default": page ? urlOf(codes[0], page) : urlOf(),
  };
}

/** What a chat shows for a link. Its picture needs an absolute address, and so `SITE_URL`. */
export function linkPreview(title: string, description: string, url = urlOf()): Metadata {
  const addresses = process.env.SITE_URL && {
    url,
    images: { url: urlOf("preview.png"), width: 1200, height: 630 },
  };
  return { openGraph: { type: "website", siteName: SITE.name, title, description, ...addresses } };
}

/** The `generateMetadata` of a page under a locale, from the keys of its title and description. */
export function pageMetadata(
  page: string,
  titleKey: StringKey,
  descriptionKey: StringKey,
): (props: LocaleParams) => Promise<Metadata> {
  return async ({ params }) => {
    const { locale } = await params;
    const t = translator(locale, stringsOf(locale));
    const title = `${t(titleKey)} · ${SITE.name}`;
    return {
      title,
      description: t(descriptionKey),
      ...linkPreview(title, t(descriptionKey), urlOf(locale, page)),
      // For another interface language.
      other: { "title-key": titleKey },
      icons: ICONS,
      manifest: pathTo(locale, "manifest.webmanifest"),
      alternates: {
        canonical: process.env.SITE_URL ? urlOf(locale, page) : undefined,
        languages: alternatesOf(page),
      },
    };
  };
}

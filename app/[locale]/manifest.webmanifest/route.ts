import type { MetadataRoute } from "next";
import { readLanguage } from "@/catalog/folder";
import { translator } from "@/catalog/strings";
import { localeParams, type LocaleParams } from "@/components/export/languages";
import { BASE_PATH, pathTo } from "@/browser/site/paths";
import { HOME_GAME, SITE } from "@/lib/site/identity";
import { readSiteFile } from "@/catalog/site-file";

export const dynamic = "force-static";
export const generateStaticParams = localeParams;

export async function GET(_request: Request, { params }: LocaleParams): Promise<Response> {
  const { locale } = await params;
  const { settings } = readLanguage(locale);
  const { page } = readSiteFile().light;
  return Response.json({
    id: pathTo(locale),
    name: `${SITE.name} · ${settings.name}`,
    short_name: SITE.name,
    description: translator(locale)(`${HOME_GAME}.description`),
    lang: locale,
    dir: settings.direction,
    start_url: pathTo(locale),
    scope: `${BASE_PATH}/`,
    display: "standalone",
    background_color: page,
    theme_color: page,
    icons: (["any", "maskable"] as const).flatMap((purpose) =>
      [192, 512].map((size) => ({
        src: pathTo(`icon-${size}.png`),
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  } satisfies MetadataRoute.Manifest);
}

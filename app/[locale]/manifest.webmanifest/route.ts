import type { MetadataRoute } from "next";
import { readLanguage } from "@/catalog/folder";
import { translator } from "@/catalog/strings";
import { localeParams, type LocaleParams } from "@/components/export/languages";
import { BASE_PATH, pathTo } from "@/browser/site/paths";

export const dynamic = "force-static";
export const generateStaticParams = localeParams;

export async function GET(_request: Request, { params }: LocaleParams): Promise<Response> {
  const { locale } = await params;
  const { settings } = readLanguage(locale);
  return Response.json({
    id: pathTo(locale),
    name: `Wordherd · ${settings.name}`,
    short_name: "Wordherd",
    description: translator(locale)("mastermind.description"),
    lang: locale,
    dir: settings.direction,
    start_url: pathTo(locale),
    scope: `${BASE_PATH}/`,
    display: "standalone",
    background_color: "#faf7f0",
    theme_color: "#faf7f0",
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

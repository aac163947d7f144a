import { readLanguage, readText } from "@/catalog/folder";
import { licensesOf } from "@/catalog/licenses/named";
import { ownLicenseFiles, TEXTS_ROUTE } from "@/catalog/licenses/texts";
import { pathTo } from "@/browser/site/paths";
import { localeParams, type LocaleParams } from "@/components/export/languages";

export const dynamic = "force-static";
export const generateStaticParams = localeParams;

export async function GET(_request: Request, { params }: LocaleParams): Promise<Response> {
  const language = readLanguage((await params).locale);
  const paths = [
    pathTo("lists", `${language.code}.zip`),
    ...licensesOf(language).map((license) => pathTo(TEXTS_ROUTE, `${license}.txt`)),
  ];
  const parts = [
    readText(language.folder, "NOTICE"),
    `THE LISTS AND THE LICENCES IN FULL, ON THIS SITE\n\n${paths.join("\n")}\n`,
    ...ownLicenseFiles(language).map((file) => `${file}\n\n${readText(language.folder, file)}`),
  ];
  // The byte-order mark makes the text readable on a host that names no charset.
  return new Response(`\ufeff${parts.join("\n")}`);
}

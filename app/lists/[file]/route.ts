// A language's folder as a zip. It is outside the language's route, because everything there is cached for offline
// play.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { readLanguage } from "@/catalog/folder";
import { ownLicenseFiles } from "@/catalog/licenses/texts";
import { meaningLanguages, meaningsFile } from "@/catalog/meanings";
import { startOfDay } from "@/lib/puzzle/calendar";
import { localeParams } from "@/components/export/languages";

type Params = { file: string };

const LISTS = /^(NOTICE|language\.json|definitions\.tsv|(goals|guesses|blocked|extra|excluded)\.txt)$/;

export const dynamic = "force-static";

export function generateStaticParams(): Params[] {
  return localeParams().map(({ locale }) => ({ file: `${locale}.zip` }));
}

export async function GET(_request: Request, { params }: { params: Promise<Params> }): Promise<Response> {
  const language = readLanguage(path.basename((await params).file, ".zip"));
  const names = [
    ...readdirSync(language.folder).filter((name) => LISTS.test(name)),
    ...meaningLanguages(language.folder).map(meaningsFile),
    ...ownLicenseFiles(language),
  ];
  const files = names.map(
    (name) => [`${language.code}/${name}`, readFileSync(path.join(language.folder, name))] as const,
  );
  // A fixed date gives the same bytes in every build.
  return new Response(new Uint8Array(zipSync(Object.fromEntries(files), { mtime: startOfDay(1) })));
}

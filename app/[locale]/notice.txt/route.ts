import { readLanguage, readText } from "@/catalog/folder";
import { localeParams, type LocaleParams } from "../../_build/languages";

export const dynamic = "force-static";
export const generateStaticParams = localeParams;

export async function GET(_request: Request, { params }: LocaleParams): Promise<Response> {
  // The byte-order mark makes the text readable on a host that names no charset.
  return new Response(`\ufeff${readText(readLanguage((await params).locale).folder, "NOTICE")}`);
}

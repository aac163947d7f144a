// Lets the statistics page of one language read and rate the games of another.
import { siteDataOf } from "@/components/export/data-files";
import { localeParams, type LocaleParams } from "@/components/export/languages";

export const dynamic = "force-static";
export const generateStaticParams = localeParams;

export async function GET(_request: Request, { params }: LocaleParams): Promise<Response> {
  return Response.json(siteDataOf((await params).locale));
}

// Lets the statistics page of one language read and rate the games of another.
import { dataOf, siteDataOf } from "@/components/export/data-files";
import { localeParams, type LocaleParams } from "@/components/export/languages";

export const dynamic = "force-static";

/**
 * The data route makes all word files in one process. This route's process makes them in reverse order, which
 * halves the wait.
 */
export function generateStaticParams(): { locale: string }[] {
  const params = localeParams();
  for (const { locale } of params.toReversed()) dataOf(locale);
  return params;
}

export async function GET(_request: Request, { params }: LocaleParams): Promise<Response> {
  return Response.json(siteDataOf((await params).locale));
}

// The build lists a language's offline files by this, and the first release's statistics page reads it.
import { localeParams, publicSettings, type LocaleParams } from "@/components/export/languages";

export const dynamic = "force-static";
export const generateStaticParams = localeParams;

export async function GET(_request: Request, { params }: LocaleParams): Promise<Response> {
  return Response.json(publicSettings((await params).locale));
}

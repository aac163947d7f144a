// The build reads this to list a language's offline files.
import { localeParams, publicSettings, type LocaleParams } from "@/components/export/languages";

export const dynamic = "force-static";
export const generateStaticParams = localeParams;

export async function GET(_request: Request, { params }: LocaleParams): Promise<Response> {
  return Response.json(publicSettings((await params).locale));
}

import { dataOf } from "@/components/export/data-files";
import { localeParams } from "@/components/export/languages";

type Params = { locale: string; file: string };

export const dynamic = "force-static";

export function generateStaticParams(): Params[] {
  return localeParams().flatMap(({ locale }) =>
    Object.keys(dataOf(locale).files).map((file) => ({ locale, file })),
  );
}

export async function GET(_request: Request, { params }: { params: Promise<Params> }): Promise<Response> {
  const { locale, file } = await params;
  const text = dataOf(locale).files[file];
  return new Response(text, { status: text === undefined ? 404 : 200 });
}

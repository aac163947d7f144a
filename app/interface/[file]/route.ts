// What a page needs to show another language's interface. It is outside the languages' routes, because everything
// there is cached for offline play, also for a player who never asks for this.
import { interfaceFiles } from "@/components/export/interface-files";

type Params = { file: string };

export const dynamic = "force-static";

export function generateStaticParams(): Params[] {
  return Object.keys(interfaceFiles()).map((file) => ({ file }));
}

export async function GET(_request: Request, { params }: { params: Promise<Params> }): Promise<Response> {
  const { file } = await params;
  const text = interfaceFiles()[file]?.();
  const headers = { "Content-Type": file.endsWith(".js") ? "text/javascript" : "application/json" };
  return new Response(text, { status: text === undefined ? 404 : 200, headers });
}

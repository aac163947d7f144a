// From an address to the pack that it names.
import { fragmentFor, type PackAddress } from "@/lib/pack/address";
import { parsePackCode, type CodeProblem } from "@/lib/pack/code";
import { codeOf, type ApiErrorCode } from "@/lib/protocol/api-error";
import { PACK_ROUTES } from "@/lib/protocol/packs";
import { call } from "../api/call";
import { pathTo } from "../site/paths";
import { coded, type PackWithCode } from "./kept-packs";

export type Opened = PackWithCode | CodeProblem | { errorCode: ApiErrorCode };

export function pathToPack(locale: string, ...fragment: Parameters<typeof fragmentFor>): string {
  return pathTo(locale, "pack") + fragmentFor(...fragment);
}

async function codeAt({ kind, rest }: PackAddress): Promise<string> {
  if (kind === "play" || kind === "edit") return rest;
  const [first = "", pack = ""] = rest.split(/[^\w-]/, 2);
  const answer = await (kind === "short"
    ? call(PACK_ROUTES.openLink, { link: first })
    : call(PACK_ROUTES.readGiven, { id: first, pack }));
  return answer.code;
}

export async function openPack(address: PackAddress): Promise<Opened> {
  try {
    const read = await parsePackCode(await codeAt(address));
    return "pack" in read ? coded(read.pack, read.code) : read;
  } catch (error) {
    return codeOf(error) === "invalid" ? { problem: "bad-link" } : { errorCode: codeOf(error) };
  }
}

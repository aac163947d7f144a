import { parsePackCode } from "@/lib/pack/code";
import type { Pack } from "@/lib/pack/pack";
import { ApiError } from "@/lib/protocol/api-error";

export async function decodePack(code: string): Promise<Pack> {
  const read = await parsePackCode(code);
  if ("problem" in read) throw new ApiError("invalid", "That is not a pack's code.");
  return read.pack;
}

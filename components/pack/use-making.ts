import { useState } from "react";
import { coded, keepPack, type PackWithCode } from "@/browser/pack/kept-packs";
import { rewriteAddress } from "@/browser/site/address";
import { fragmentFor } from "@/lib/pack/address";
import { makePackCode } from "@/lib/pack/code";
import { idOf, PACK_LIMITS, type Pack } from "@/lib/pack/pack";

export interface Making {
  /** The pack that was made, while it matches the editor's contents and fits in a link. */
  current?: PackWithCode;
  isTooLong: boolean;
  /** How often the maker has asked for the link. */
  attempts: number;
  make(): Promise<void>;
}

/** Makes the link of the editor's contents. `pack` is undefined while they are empty or faulty. */
export function useMaking(pack: Pack | undefined, edited?: PackWithCode): Making {
  const [made, setMade] = useState(edited);
  const [attempts, setAttempts] = useState(0);
  const matching = pack && made?.id === idOf(pack) ? made : undefined;
  const isTooLong = matching !== undefined && matching.code.length > PACK_LIMITS.code;

  async function make(): Promise<void> {
    const next = pack && coded(pack, await makePackCode(pack));
    setMade(next);
    setAttempts((count) => count + 1);
    if (!next || next.code.length > PACK_LIMITS.code) return;
    keepPack(next);
    rewriteAddress(fragmentFor("edit", next.code));
  }
  return { current: isTooLong ? undefined : matching, isTooLong, attempts, make };
}

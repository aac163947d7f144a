import { useState } from "react";
import { carryOver, coded, keepPack, type PackWithCode } from "@/browser/pack/kept-packs";
import { rewriteAddress } from "@/browser/site/address";
import { fragmentFor } from "@/lib/pack/address";
import { makePackCode } from "@/lib/pack/code";
import { canCorrect, correctionOf, countUnchanged, hasSameContents, looksNew } from "@/lib/pack/correction";
import { PACK_LIMITS, type Pack } from "@/lib/pack/pack";

/** What a change is made into. */
export type Outcome = "correction" | "new";

export interface Making {
  /** The pack that was made, while it matches the editor's contents. */
  current?: PackWithCode;
  /** Set while the contents are a change to a pack that they could correct. */
  change?: { earlier: Pack; unchanged: number; likely: Outcome };
  isTooLong: boolean;
  /** How often the maker has asked for the link. */
  attempts: number;
  make(outcome?: Outcome): Promise<void>;
}

function changeTo(earlier: Pack, pack: Pack): Making["change"] {
  if (!canCorrect(earlier, pack)) return undefined;
  return {
    earlier,
    unchanged: countUnchanged(earlier, pack),
    likely: looksNew(earlier, pack) ? "new" : "correction",
  };
}

/** Makes the link of the editor's contents. `pack` is undefined while they are empty or faulty. */
export function useMaking(pack: Pack | undefined, edited?: PackWithCode): Making {
  const [made, setMade] = useState(edited);
  const [tooLong, setTooLong] = useState<Pack>();
  const [attempts, setAttempts] = useState(0);
  const current = pack && made && hasSameContents(made.pack, pack) ? made : undefined;
  const change = pack && made && !current ? changeTo(made.pack, pack) : undefined;

  async function make(outcome = change?.likely): Promise<void> {
    if (pack) {
      const version =
        change && outcome === "correction" ? correctionOf(change.earlier, pack, Date.now()) : pack;
      const next = current ?? coded(version, await makePackCode(version));
      if (next.code.length > PACK_LIMITS.code) return setTooLong(pack);
      keepPack(next, { isMaker: true });
      await carryOver(next);
      setMade(next);
      rewriteAddress(fragmentFor("edit", next.code));
    }
    setAttempts((count) => count + 1);
  }
  const isTooLong = pack !== undefined && tooLong !== undefined && hasSameContents(tooLong, pack);
  return { current, change, isTooLong, attempts, make };
}

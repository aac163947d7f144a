"use client";
import { useEffect, useState, type ReactNode } from "react";
import type { ExampleWords } from "@/lib/language/example";
import { parseFragment, type PackAddress } from "@/lib/pack/address";
import { LinkedPack } from "./linked-pack";
import { PackFrame } from "./pack-frame";
import { PackEditor } from "./editor-on-demand";

/** Each change of the address is a new visit, also where the editor has rewritten it in between. */
type Visit = { count: number; address?: PackAddress };

export function PackScreen({ example }: { example: ExampleWords }): ReactNode {
  const [visit, setVisit] = useState<Visit>();
  useEffect(() => {
    function follow(): void {
      setVisit((last) => ({ count: (last?.count ?? 0) + 1, address: parseFragment(location.hash) }));
      scrollTo(0, 0);
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  if (!visit) return <PackFrame />;
  const { count, address } = visit;
  return address ? (
    <LinkedPack key={count} address={address} example={example} />
  ) : (
    <PackEditor key={count} />
  );
}

import { useEffect, useLayoutEffect } from "react";
import { useStore } from "zustand";
import { otherInterface, reveal } from "@/browser/interface/current";
import { readSetting, removeFromAddress } from "@/browser/interface/setting";
import { store } from "@/browser/store/store";
import type { InterfaceData } from "@/lib/language/interface";

/** Shows the page in a language, or with "" in its own. Throws if that cannot be loaded. */
export async function switchInterface(
  code: string,
  own: InterfaceData,
  isWanted: () => boolean,
): Promise<void> {
  const { loadInterface, showInterface } = await import("@/browser/interface/show");
  const data = code && code !== own.code ? await loadInterface(code) : own;
  if (isWanted()) showInterface(data, own.code);
}

/** The page's interface. `own` is the one that it was exported with, and is hydrated with. */
export function useInterface(own: InterfaceData): InterfaceData {
  const other = useStore(otherInterface);
  useLayoutEffect(() => {
    if (!other) return;
    reveal();
    // Next.js may have written the first address again.
    removeFromAddress();
  }, [other]);
  useEffect(() => {
    let known = readSetting();
    // The store tells of other tabs' changes, and of a return by Back.
    return store.subscribe(() => {
      const code = readSetting();
      const isShown = (code || own.code) === (otherInterface.getState() ?? own).code;
      if (code !== known && !isShown)
        switchInterface(code, own, () => readSetting() === code).catch(() => {});
      known = code;
    });
  }, [own]);
  return other ?? own;
}

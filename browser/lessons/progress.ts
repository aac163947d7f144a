// How far the player has come: through the lessons on this device, and within a lesson or a riddle in this tab.
import * as v from "valibot";
import { createStore, type StoreApi } from "zustand/vanilla";
import { parseJson, STORAGE_PREFIX } from "@/lib/history/format";
import { DeviceValue } from "../store/device-value";
import { tabStorage } from "../store/storage";

/** The numbers of the lessons that were solved. */
export const lessonsDone = new DeviceValue("lessons", v.array(v.number()));

export function markDone(lesson: number): void {
  lessonsDone.write([...new Set([...(lessonsDone.read() ?? []), lesson])]);
}

const keyOf = (name: string): string => `${STORAGE_PREFIX}learn:${name}`;

/** A store that is the same after Back or a reload. */
export function tabStore<State>(name: string, schema: v.GenericSchema<State>, first: State): StoreApi<State> {
  const kept = parseJson(tabStorage.get(keyOf(name)));
  const store = createStore<State>(() => (v.is(schema, kept) ? kept : first));
  store.subscribe((state) => tabStorage.set(keyOf(name), JSON.stringify(state)));
  return store;
}

import * as v from "valibot";
import { createStore, type StoreApi } from "zustand/vanilla";
import { parseJson, STORAGE_PREFIX } from "@/lib/history/format";
import { tabStorage } from "./storage";

/** A store that is the same in this tab after Back or a reload. */
export function tabStore<State>(name: string, schema: v.GenericSchema<State>, first: State): StoreApi<State> {
  const key = `${STORAGE_PREFIX}tab:${name}`;
  const kept = parseJson(tabStorage.get(key));
  const store = createStore<State>(() => (v.is(schema, kept) ? kept : first));
  store.subscribe((state) => tabStorage.set(key, JSON.stringify(state)));
  return store;
}

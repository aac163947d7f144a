import * as v from "valibot";
import { parseJson, STORAGE_PREFIX } from "@/lib/history/format";
import { canonical } from "@/lib/history/order";
import { store } from "./store";

/** A value of this browser alone: it is replaced rather than merged, and neither exported nor synced. */
export class DeviceValue<Value> {
  private readonly key: string;
  private last?: { text?: string; value?: Value };

  constructor(
    name: string,
    private readonly schema: v.GenericSchema<Value>,
  ) {
    this.key = `${STORAGE_PREFIX}device:${name}`;
  }

  /** The same object until it changes. */
  read = (): Value | undefined => {
    const text = store.journal.storage.get(this.key);
    if (text !== this.last?.text) {
      const json = parseJson(text);
      this.last = { text, value: v.is(this.schema, json) ? json : undefined };
    }
    return this.last?.value;
  };

  /** Notifies the store's subscribers. */
  write(value: Value | undefined): void {
    if (canonical(value) === canonical(this.read())) return;
    store.change((journal) => {
      if (value === undefined) journal.storage.remove(this.key);
      else journal.storage.set(this.key, JSON.stringify(value));
      journal.revision++;
    });
  }
}

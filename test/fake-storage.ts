import { Journal } from "@/lib/history/journal";
import { SafeStorage } from "@/lib/history/safe-storage";

export class FakeStorage {
  items = new Map<string, string>();
  full = false;
  /** In characters. */
  quota = Infinity;
  get length() {
    return this.items.size;
  }
  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);
  setItem = (key: string, value: string) => {
    if (
      this.full ||
      (this.quota < Infinity && this.usedWithout(key) + key.length + value.length > this.quota)
    )
      throw new Error("QuotaExceededError");
    this.items.set(key, value);
  };
  private usedWithout(replaced: string) {
    let used = 0;
    for (const [key, value] of this.items) if (key !== replaced) used += key.length + value.length;
    return used;
  }
}

/** One tab's journal on a device's storage. */
export function journalOn(disk = new FakeStorage()): Journal {
  return new Journal(new SafeStorage(() => disk));
}

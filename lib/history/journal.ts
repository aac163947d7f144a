// Entries in Web Storage, each under a key of its own and merged with what is there at every write, so that tabs
// add to each other. What cannot be written is held in memory, and read as if it were stored.
import { hash } from "../puzzle/hash";
import { parseJson, STORAGE_PREFIX } from "./format";
import { isDisplaced, isOfKind, tombstoneFor, mergeValues, superseding, statusOf, type Kind } from "./kind";
import { canonical } from "./order";
import type { SafeStorage } from "./safe-storage";

type Held = { kind: Kind; value: unknown; isRetried: boolean };

export class Journal {
  /** Grows with every write that changes what is read. */
  revision = 0;
  readonly held = new Map<string, Held>();

  constructor(
    readonly storage: SafeStorage,
    private readonly onUnsaved: () => void = () => {},
  ) {}

  keys(prefix = ""): string[] {
    const stored = this.storage.keys(STORAGE_PREFIX).map((key) => key.slice(STORAGE_PREFIX.length));
    return [...new Set([...stored, ...this.held.keys()])].filter((key) => key.startsWith(prefix)).sort();
  }

  storedText(key: string): string | undefined {
    return this.storage.stored(STORAGE_PREFIX + key);
  }

  /** The value, readable or not. If it is from a newer release, what this page holds in memory is returned instead. */
  get(key: string): unknown {
    const stored = parseJson(this.storedText(key));
    const held = this.held.get(key);
    if (!held) return stored;
    const merged = mergeValues(held.kind, key, stored, held.value);
    return statusOf(held.kind, key, merged) === "newer" ? held.value : merged;
  }

  read<Value>(kind: Kind<Value>, key: string): Value | undefined {
    const json = this.get(key);
    return isOfKind(kind, key, json) ? json : undefined;
  }

  list<Value>(kind: Kind<Value>): Value[] {
    return this.keys(kind.prefix).flatMap((key) => this.read(kind, key) ?? []);
  }

  /** Adds what the player did, also where the entry had been removed. Returns whether it is saved. */
  add<Value>(kind: Kind<Value>, key: string, value: Value): boolean {
    const added = superseding(this.get(key), value);
    if (statusOf(kind, key, parseJson(this.storedText(key))) !== "newer") return this.write(kind, key, added);
    this.hold(kind, key, added);
    return false;
  }

  /** Keeps a value for this page only. */
  hold(kind: Kind, key: string, value: unknown): void {
    const merged = mergeValues(kind, key, this.held.get(key)?.value, value);
    this.held.set(key, { kind, value: merged, isRetried: false });
    this.revision++;
  }

  remove(kind: Kind, key: string): boolean {
    return this.write(kind, key, tombstoneFor(this.get(key)));
  }

  /** Merges a value in. Returns whether it is saved; if not, it is held for another try. */
  write(kind: Kind, key: string, value: unknown): boolean {
    const before = canonical(this.get(key));
    const merged = mergeValues(kind, key, this.held.get(key)?.value, value);
    const isSaved = this.save(kind, key, merged);
    if (isSaved) this.held.delete(key);
    else {
      this.held.set(key, { kind, value: merged, isRetried: true });
      this.onUnsaved();
    }
    if (canonical(this.get(key)) !== before) this.revision++;
    return isSaved;
  }

  retry(): void {
    for (const [key, { kind, value, isRetried }] of this.held) {
      if (!isRetried) continue;
      if (this.save(kind, key, value)) {
        this.held.delete(key);
        this.revision++;
      } else this.onUnsaved();
    }
  }

  /** Merges a value into Web Storage, and holds nothing. What is damaged, or loses to a newer release, is set aside. */
  save(kind: Kind, key: string, value: unknown): boolean {
    const text = this.storedText(key);
    const stored = parseJson(text);
    const merged = mergeValues(kind, key, stored, value);
    const [loser, lost] = merged === stored ? [value, JSON.stringify(value)] : [stored, text];
    if (lost !== undefined && isDisplaced(kind, key, loser, merged)) {
      const aside = `${STORAGE_PREFIX}aside:${STORAGE_PREFIX}${key}:${hash(lost)}`;
      if (!this.storage.store(aside, lost)) return false;
    }
    return merged === stored || this.storage.store(STORAGE_PREFIX + key, JSON.stringify(merged));
  }
}

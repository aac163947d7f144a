// Games in Web Storage, each under its own key, so that two tabs cannot overwrite each other's games.
import { parseJson } from "./format";
import { better, parseRecord, type GameRecord } from "./record";
import { slotOf } from "../games/game";
import type { SafeStorage } from "./safe-storage";
import { writeVersioned } from "./versioned";

export const RECORD_PREFIX = "wordherd:game:";

function recordIn(slot: string, json: unknown): GameRecord | undefined {
  const parsed = parseRecord(json);
  return "record" in parsed && slotOf(parsed.record) === slot ? parsed.record : undefined;
}

export class RecordStore {
  constructor(private readonly storage: SafeStorage) {}

  read(slot: string): GameRecord | undefined {
    return recordIn(slot, parseJson(this.storage.get(RECORD_PREFIX + slot)));
  }

  /** Returns whether the game was saved. */
  write(record: GameRecord): boolean {
    const slot = slotOf(record);
    return writeVersioned(
      this.storage,
      RECORD_PREFIX + slot,
      record,
      (json) => recordIn(slot, json) !== undefined,
    );
  }

  /** Tries again to save a game that is held in memory, unless another tab has since stored a better one. */
  retry(record: GameRecord): boolean {
    const slot = slotOf(record);
    const stored = recordIn(slot, parseJson(this.storage.stored(RECORD_PREFIX + slot)));
    return this.write(stored ? better(record, stored) : record);
  }

  remove(slot: string): void {
    this.storage.remove(RECORD_PREFIX + slot);
  }

  /** The readable records whose slot starts so: `en/`, `en/colors/`, or all. */
  list(slotPrefix = ""): GameRecord[] {
    return this.storage
      .keys(RECORD_PREFIX + slotPrefix)
      .flatMap((key) => this.read(key.slice(RECORD_PREFIX.length)) ?? []);
  }
}

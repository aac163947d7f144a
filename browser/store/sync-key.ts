import { STORAGE_PREFIX } from "@/lib/history/format";

/** The key of this device's sync state. Web Storage has this key only while sync is on. */
export const SYNC_KEY = `${STORAGE_PREFIX}device:sync`;

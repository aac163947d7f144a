import { STORAGE_PREFIX } from "@/lib/history/format";

/** Where sync stands on this device. Web Storage has this key only while sync is on. */
export const SYNC_KEY = `${STORAGE_PREFIX}device:sync`;

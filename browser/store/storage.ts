import { RecordStore } from "@/lib/history/record-store";
import { SafeStorage } from "@/lib/history/safe-storage";

export const deviceStorage = new SafeStorage(() => localStorage);
/** What one tab remembers across a reload. */
export const tabStorage = new SafeStorage(() => sessionStorage);
export const records = new RecordStore(deviceStorage);

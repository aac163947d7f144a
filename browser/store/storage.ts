import { RecordStore } from "@/lib/history/record-store";
import { SafeStorage } from "@/lib/history/safe-storage";
import { shared } from "../site/shared";

export const deviceStorage = shared("storage", () => new SafeStorage(() => localStorage));
/** What one tab remembers across a reload. */
export const tabStorage = new SafeStorage(() => sessionStorage);
export const records = new RecordStore(deviceStorage);

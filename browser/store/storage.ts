import { SafeStorage } from "@/lib/history/safe-storage";

/** What one tab remembers across a reload. */
export const tabStorage = new SafeStorage(() => sessionStorage);

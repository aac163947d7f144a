import type { Feature } from "./api/handler";
import { session } from "./session";

export const FEATURES: readonly Feature[] = [session];

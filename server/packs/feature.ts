import type { Feature } from "../api/handler";
import { GIVING } from "./giving";
import { LINKS, sweep } from "./links";
import { RESULTS } from "./results";

export const packs: Feature = { handlers: [...LINKS, ...GIVING, ...RESULTS], sweep };

import { Secret } from "@/lib/protocol/fields";
import { DeviceValue } from "../store/device-value";

/** The invitation of the race that this browser was last in. The server keeps only its hash. */
export const latestRace = new DeviceValue("race", Secret);

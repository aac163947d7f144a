import { onDemand } from "../ui/on-demand";
import { PackFrame } from "./pack-frame";

/** Somebody who was sent a pack does not wait for the editor's code. */
export const PackEditor = onDemand(async () => (await import("./pack-editor")).PackEditor, <PackFrame />);

// Nor does one who makes a pack wait for React before it is fetched.
if (typeof location === "object" && !location.hash) PackEditor.preload();

// A milestone that no game's record shows is an entry of its own, so that it is synced and exported too.
import * as v from "valibot";
import { FORMAT_VERSION } from "./format";
import { keepingUnknownFields, type Kind } from "./kind";

/** Riddles and lessons are not stored, and the coach's tries take a search. */
export type StoredMilestone = "riddle" | "lessons" | "coach";

const Schema = v.object({ version: v.literal(FORMAT_VERSION) });

/** The key ends in the milestone's name, and the value says no more than that it is reached. */
export const STORED_MILESTONES: Kind<v.InferOutput<typeof Schema>> = {
  prefix: "milestone:",
  schema: Schema,
  merge: keepingUnknownFields(Schema, (a) => a),
};

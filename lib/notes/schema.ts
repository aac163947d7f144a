import * as v from "valibot";
import { LetterNotesSchema } from "../history/record";

/** `Notes`, as a tab keeps them for a board that is no part of the history. */
export const NotesSchema = v.object({
  rows: v.optional(v.array(v.string())),
  letters: v.optional(LetterNotesSchema),
});

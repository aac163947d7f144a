// Parts of the schemas of the files that people write.
import * as v from "valibot";

export function described<Schema extends v.GenericSchema>(
  description: string,
  schema: Schema,
): v.SchemaWithPipe<readonly [Schema, v.DescriptionAction<v.InferOutput<Schema>, string>]> {
  return v.pipe(schema, v.description(description));
}

export const Text = v.pipe(v.string(), v.nonEmpty("must not be empty"));

/** The field's path, and what is wrong with it. */
export function problemOf(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue) ?? "the whole file";
  if (issue.expected === "never") return `${field}: no such field`;
  return `${field}: ${issue.input === undefined ? "is missing" : issue.message}`;
}

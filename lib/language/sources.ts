// Where a language's word lists come from: the `sources` part of `language.json`.
import * as v from "valibot";

export const SourcesSchema = v.looseObject({});

import { readOptionalText, type Language } from "./folder";

/** Whether the words are from named dictionaries and a model chose the goals, as the folder itself says. */
export function isModelLabelled({ folder, settings }: Language): boolean {
  return settings.sources !== undefined && readOptionalText(folder, "NOTICE").includes("model-labelled");
}

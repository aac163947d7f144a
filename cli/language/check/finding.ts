/** Something wrong in one file of a language folder. A warning does not fail the check. */
export type Finding = { file: string; message: string; warning?: boolean };

const NAMED = 5;

/** One finding that names the first few offenders, or none if there are none. */
export function findingOf(
  file: string,
  fault: string,
  offenders: readonly string[],
  warning = false,
): Finding[] {
  if (offenders.length === 0) return [];
  const more = offenders.length > NAMED ? ` and ${offenders.length - NAMED} more` : "";
  return [{ file, message: `${fault}: ${offenders.slice(0, NAMED).join(", ")}${more}`, warning }];
}

// Keeps the names in a group or a race distinct to the eye.

/** Without what a reader cannot see or would not notice: case, spacing, joiners, and the width of a letter. */
function appearanceOf(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "")
    .toUpperCase()
    .toLowerCase();
}

export function isSameName(a: string, b: string): boolean {
  return appearanceOf(a) === appearanceOf(b);
}

/** Whether a name has nothing to see. The Braille blank is neither a space nor ignorable. */
export function isBlankName(name: string): boolean {
  return /^\u2800*$/.test(appearanceOf(name));
}

/** The wanted name, or that with the lowest number that sets it apart. */
export function freeName(wanted: string, taken: readonly string[], longest = Infinity): string {
  const seen = new Set(taken.map(appearanceOf));
  let name = wanted;
  for (let number = 2; seen.has(appearanceOf(name)); number++) {
    const room = wanted.slice(0, longest - ` ${number}`.length).replace(/\p{Cs}/gu, "");
    name = `${room.trimEnd()} ${number}`;
  }
  return name;
}

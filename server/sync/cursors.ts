// A cursor is a revision and a random stamp, and the server keeps the last few that it gave each device. A database
// that has a cursor so has all that was acknowledged with it; one restored from an older backup knows it not.

/** Room for lost answers, and for tabs that ask at once. */
const KEPT = 6;

/** By device, the latest last. */
export type Cursors = Record<string, string[]>;

/** Nothing for a cursor that this device was not given. */
export function revisionAt(cursors: Cursors, device: string, cursor: string | undefined): number | undefined {
  return cursor !== undefined && cursors[device]?.includes(cursor) ? parseInt(cursor) : undefined;
}

/** Gives a new cursor. The one that the device holds stays good, since the answer may be lost. */
export function giveCursor(cursors: Cursors, device: string, cursor: string, held?: string): string {
  const given = cursors[device] ?? [];
  const heldLast = [...given.filter((other) => other !== held), ...given.filter((other) => other === held)];
  cursors[device] = [...heldLast, cursor].slice(-KEPT);
  return cursor;
}

// A cursor is a revision and a random stamp. The server keeps the last few that it gave each device, so a database
// that has a cursor also has every entry acknowledged with it. A restored database may not have the cursor, and the
// device then starts over.

/** Enough for lost responses, and for tabs that sync at the same time. */
const KEPT = 6;

/** Each device's cursors, oldest first. */
export type Cursors = Record<string, string[]>;

/** Undefined if this device was not given the cursor. */
export function revisionAt(cursors: Cursors, device: string, cursor: string | undefined): number | undefined {
  return cursor !== undefined && cursors[device]?.includes(cursor) ? parseInt(cursor) : undefined;
}

/** Records a new cursor. The one that the device holds stays valid, since the response may be lost. */
export function giveCursor(cursors: Cursors, device: string, cursor: string, held?: string): string {
  const given = cursors[device] ?? [];
  const heldLast = [...given.filter((other) => other !== held), ...given.filter((other) => other === held)];
  cursors[device] = [...heldLast, cursor].slice(-KEPT);
  return cursor;
}

// Members' results in a group's pack. The server replays the moves, and keeps only whether each word was found.
import { withMark } from "@/lib/pack/marks";
import { replay } from "@/lib/pack/replay";
import { ApiError } from "@/lib/protocol/api-error";
import { PACK_ROUTES, PACK_TOPIC } from "@/lib/protocol/packs";
import { handle } from "../api/handler";
import type { Db } from "../db/schema";
import { asMember, asOwner, lockGroup, ownerOf } from "../groups/access";
import { readMarks, saveMarks } from "../groups/pack-results";
import { mapYielding } from "../yielding";
import { decodePack } from "./decode";
import { wordsIn } from "./words";

async function givenCode(db: Db, groupId: string, packId: string): Promise<string> {
  const row = await db
    .selectFrom("group_packs")
    .select("code")
    .where("group_id", "=", groupId)
    .where("id", "=", packId)
    .executeTakeFirst();
  if (!row) throw new ApiError("missing");
  return row.code;
}

async function marksByMember(
  db: Db,
  { id, pack }: { id: string; pack: string },
): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom("pack_results")
    .select(["member_id", "marks"])
    .where("group_id", "=", id)
    .where("pack_id", "=", pack)
    .execute();
  return new Map(rows.map(({ member_id, marks }) => [member_id, marks]));
}

const postPlays = handle(PACK_ROUTES.postPlays, async ({ input, player, db, events }) => {
  await asMember(db, input.id, player);
  const wordAt = await wordsIn(await givenCode(db, input.id, input.pack));
  const replayed = await mapYielding(input.plays, ({ index, moves }) => {
    const word = wordAt(index);
    const result = word && replay(word, moves);
    return result ? [{ index, result }] : [];
  });
  const results = replayed.flat();
  const membership = await db.transaction().execute(async (trx) => {
    await lockGroup(trx, input.id);
    // The member or the pack may have gone meanwhile.
    const current = await asMember(trx, input.id, player);
    await givenCode(trx, input.id, input.pack);
    const name = { group_id: input.id, pack_id: input.pack, member_id: current.self.id };
    const before = (await readMarks(trx, name)) ?? "";
    const marks = results.reduce((all, { index, result }) => withMark(all, index, result), before);
    if (marks === before) return undefined;
    await saveMarks(trx, name, marks);
    return current;
  });
  if (membership)
    await events.publish([...new Set([ownerOf(membership).player_id, player])], { topic: PACK_TOPIC });
  return { refused: input.plays.length - results.length };
});

const readReport = handle(PACK_ROUTES.readReport, async ({ input, player, db }) => {
  const { members, self } = await asOwner(db, input.id, player);
  const { words } = await decodePack(await givenCode(db, input.id, input.pack));
  const marks = await marksByMember(db, input);
  return {
    words: words.map(([text]) => text),
    // An owner who has not played is left out, so that a teacher does not show as an unfinished pupil.
    members: members
      .filter((member) => member !== self || marks.has(self.id))
      .map(({ id, name }) => ({ id, name, marks: marks.get(id) ?? "" })),
  };
});

export const RESULTS = [postPlays, readReport];

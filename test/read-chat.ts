import { makePreview } from "@/lib/league/preview";
import { readChat } from "@/lib/league/read-chat";
import { findSenders, isOnePerson, joinNames, splitNames } from "@/lib/league/senders";

/** What the preview shows of a chat, with the names as filled in or as `typed`. */
export async function previewOf(
  chat: string | Uint8Array<ArrayBuffer>,
  typed?: string,
  known?: string[],
): Promise<object> {
  const reading = await readChat(typeof chat === "string" ? chat : new Blob([chat]), { today: 359, known });
  if ("problem" in reading) return reading;
  const results = findSenders(reading, splitNames(typed ?? joinNames(reading.names ?? [])));
  const counted = results.filter(({ reason }) => !reason);
  return {
    ...reading,
    senders: counted.map(({ sender }) => sender),
    sheets: makePreview({ sheets: [], aliases: [] }, results).read,
    found: counted.filter(({ sender }) => sender).length,
    unsureCount: counted.filter(({ sender }) => !sender).length,
    skipped: results.filter(({ reason }) => reason),
    isOnePerson: isOnePerson(reading, results),
  };
}

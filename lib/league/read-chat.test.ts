import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import * as v from "valibot";
import { shared } from "@/test/chats";
import { CHAT_LIMIT } from "./limit";
import { readChat } from "./read-chat";
import { SheetSchema } from "./sheet";
import { unzipChats } from "./zip";

const read = (chat, name = "") =>
  readChat(typeof chat === "string" ? chat : new Blob([chat]), { name, today: 359 });
async function days(chat, name = "") {
  const reading = await read(chat, name);
  return reading.sheets?.map((sheet) => `${sheet.player} ${sheet.days}`) ?? reading;
}

const CHAT = `25.12.26, 19:02 - Ada: ${shared(359, 3)}`;
const TELEGRAM = JSON.stringify({
  messages: [
    { type: "service", text: shared(359, 1) },
    { from: "Ada", text: [shared(359, 3).split("https")[0], { type: "link", text: "https://example.org" }] },
    { from: "Bo", text: shared(359, 4) },
  ],
});

test.each([
  "12/25/26, 7:02 PM - @: ",
  "12/25/26, 7:02\u202fPM - @: ",
  "25.12.26, 19:02 - @: ",
  "2026-12-25, 7:02 p.m. - @: ",
  "25/12/2026 7:02 p.\u00a0m. - @: ",
  "25/12/26 19.02 - @: ",
  "2026. 12. 25. 오후 7:02 - @: ",
  "\u200f٢٥\u200f/١٢\u200f/٢٠٢٦، ٧:٠٢ م - @: ",
  "[25/12/2026, 19:02:11] @: ",
  "\u200e[25/12/2026 19:02:11] ~\u202f\u202a@\u202c: ",
  "[2026-12-25, 7:02:11 PM] @: ",
  "[19:02, 25/12/2026] @: ",
  "@, [25.12.26 19:02]\n",
  "@, [12/25/26 7:02 PM]\n",
  "@ — Today at 7:02 PM\n",
  "@ — gestern um 19:02 Uhr\n",
  "@\n — 25/12/2026 19:02\n",
])("a message starts with %j", async (shape) => {
  for (const name of ["Ada L.", "+1 (555) 010-2030", "דנה 👩‍💻", "Bo - work", "__proto__"]) {
    const [one, other] = [shape.replace("@", name), shape.replace("@", "Cy")];
    const chat = `${other}hello\n${one}Two!\n\n${shared(358, 2)}\n${shared(359, 3)}\n${other}${shared(359, 4)}`;
    expect(await days(chat)).toEqual([`${name} 358:23`, "Cy 359:4"]);
    expect(await days(chat.replaceAll("\n", "\r\n"))).toEqual([`${name} 358:23`, "Cy 359:4"]);
  }
});

test("system lines and prose with a time in it take nobody's result", async () => {
  const chat = `25.12.26, 19:01 - Bo left\n25.12.26, 19:02 - Ada: Hi\nDinner — today at 7:30\n${shared(359, 3)}`;
  expect(await days(chat)).toEqual(["Ada 359:3"]);
});

test("a result without a sender takes the typed name, and the first for a puzzle counts", async () => {
  expect(await days(`${shared(359, 5)}\n${shared(359, 1)}\n${CHAT}`, " Me ")).toEqual([
    "Me 359:5",
    "Ada 359:3",
  ]);
});

test("what cannot count is listed with its reason, and undated results are ignored", async () => {
  const chat = [
    shared(359, 3),
    shared(361, 3),
    shared(0, 3),
    shared("practice", 3),
    CHAT.replace("3/10", "2/10"),
  ];
  const { skipped } = await read(chat.join("\n"));
  expect(skipped.map(({ reason }) => reason)).toEqual(["no-name", "future-day", "bad-day", "contradicts"]);
  expect(skipped[3]).toMatchObject({ player: "Ada", header: "Wordherd Mastermind EN 359 2/10" });
});

test("Telegram's JSON is read, alone or in a whole account's export", async () => {
  for (const json of [TELEGRAM, `{"chats":{"list":[${TELEGRAM}]}}`])
    expect(await days(json)).toEqual(["Ada 359:3", "Bo 359:4"]);
});

const zip = zipSync({
  "a.jpg": new Uint8Array(9),
  "notes.txt": strToU8(shared(1, 1)),
  "_chat.txt": strToU8(CHAT),
});

test.each([
  ["an iPhone's zip", zip],
  ["an Android's zip", zipSync({ "Chat with Herd.txt": strToU8(CHAT) }, { level: 0 })],
  ["UTF-16", Buffer.from(`\ufeff${CHAT}`, "utf16le")],
])("%s is read", async (_, bytes) => {
  expect(await days(bytes, "Me")).toEqual(["Ada 359:3"]);
});

test.each([
  [" \n", "empty"],
  ["25.12.26, 19:02 - Ada: hello", "no-results"],
  [shared("challenge", 2), "no-results"],
  [TELEGRAM.slice(0, -20), "cut-off"],
  [zip.subarray(0, 100), "unreadable"],
])("refusal %#", async (chat, problem) => {
  expect(await read(chat)).toEqual({ problem });
});

test("too much is refused unread, and a zip cannot lie its way past the limit", async () => {
  expect(await readChat({ size: CHAT_LIMIT + 1 }, {})).toEqual({ problem: "too-big" });
  const big = Buffer.from(zipSync({ "_chat.txt": new Uint8Array(100_000) }));
  expect(unzipChats(big, 50_000)).toEqual({ problem: "too-big" });
  big.writeUInt32LE(10, big.lastIndexOf("PK\x01\x02") + 24);
  expect(unzipChats(big, 50_000)).toEqual({ problem: "unreadable" });
});

test("any input gets valid sheets or a named refusal", async () => {
  const damaged = fc
    .tuple(fc.constantFrom(strToU8(CHAT), strToU8(TELEGRAM), zip), fc.nat(500), fc.nat(8), fc.uint8Array())
    .map(([bytes, at, cut, junk]) => Buffer.concat([bytes.subarray(0, at), junk, bytes.subarray(at + cut)]));
  const named = fc
    .string({ unit: "binary", maxLength: 150, size: "max" })
    .map((name) => CHAT.replace("Ada", name));
  const json = fc.json().map((value) => `{"messages":[${value},{"from":${value},"text":${value}}]}`);
  await fc.assert(
    fc.asyncProperty(fc.oneof(damaged, named, json), async (chat) => {
      const { problem, sheets } = await read(chat);
      if (problem) expect(problem).toMatch(/^(empty|too-big|cut-off|unreadable|no-results)$/);
      else expect(v.parse(v.array(SheetSchema), sheets)).toEqual(sheets);
    }),
    { numRuns: 2000 },
  );
});

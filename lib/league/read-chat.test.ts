import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import * as v from "valibot";
import { shared, telegramHtml } from "@/test/chats";
import { previewOf as read } from "@/test/read-chat";
import { CHAT_LIMIT } from "./limit";
import { readChat } from "./read-chat";
import { SheetSchema } from "./sheet";
import { unzipChats } from "./zip";

async function days(chat) {
  const reading = await read(chat);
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
  "@ — 12/24/26, 7:02 PMThursday, December 24, 2026 at 7:02 PM\n",
  "@ — 19:02mercredi 2 septembre 2026 à 19:02\n",
  "@ — ayer a las 19:02\n",
  "@ — Сегодня, в 19:02\n",
  "@ — 今日 19:02\n",
  "@ [HERD], Server Tag: HERDHERD — 7:02 PM\n",
  "@\n  7:02 PM\n",
  "@  19:02 Uhr\n",
  "24. 12. 2026. 21:25:15 @: ",
  "24.\u00a012.\u00a02026.\u00a021:25:15\u00a0@: ",
  "24.12.26 21.25.15: @: ",
  "12/24/26, 9:25:15 PM: @: ",
  "2026/12/24 晚上7:02 - @: ",
  "[24/12, 19:02] @: ",
  "19:02\t@\t",
  "\n> @:\n",
])("a message starts with %j", async (shape) => {
  for (const name of ["Ada L.", "+1 (555) 010-2030", "דנה 👩‍💻", "Bo - work", "__proto__"]) {
    const [one, other] = [shape.replace("@", name), shape.replace("@", "Cy")];
    const chat = `${other}hello\n${one}Two!\n\n${shared(358, 2)}\n${shared(359, 3)}\n${other}${shared(359, 4)}`;
    expect(await days(chat)).toEqual([`${name} 358:23`, "Cy 359:4"]);
    expect(await days(chat.replaceAll("\n", "\r\n"))).toEqual([`${name} 358:23`, "Cy 359:4"]);
  }
});

test("names with a colon are senders in a chat of that format", async () => {
  const chat = `Mum:\n${shared(358, 2)}\n\nmum:\nToday:\n${shared(359, 3)}`;
  expect(await days(chat)).toEqual(["Mum 358:2", "mum 359:3"]);
});

const HEADERS = [
  "25.12.26, 19:02 - @: ",
  "[25/12/2026, 19:02:11] @: ",
  "24. 12. 2026. 21:25:15 @: ",
  "@, [25.12.26 19:02]\n",
  "@ — Today at 7:02 PM\n",
  "@\n  7:02 PM\n",
  "> @:\n",
];

test.each(HEADERS)("under %j, prose with a time in it is no player", async (header) => {
  for (const prose of ["lol — see you at 19:30", "hi\nlol — see you at 19:30", "hi\ngot there in the end"])
    expect(await days(`${header.replace("@", "Ada")}${prose}\n${shared(359, 3)}`)).toEqual(["Ada 359:3"]);
});

test.each([
  "Finally:\n",
  "Letterbox 12 3/6\n🟩🟩🟩🟩🟩\n",
  "hi\nDinner — 19:30\n",
  "hi\nBo\n",
  "hi\n24.12.26 19:30 Party: mine\n",
])("in WhatsApp's export, nothing is asked after %j", async (words) => {
  const { names, senders } = await read(
    `25.12.26, 19:01 - Bo: hi\n25.12.26, 19:02 - Cy: ${words}${shared(359, 3)}`,
  );
  expect([names, senders]).toEqual([undefined, ["Cy"]]);
});

test.each([
  "Ada: [24/12/2026, 19:02] Ben: ",
  "Ada: “",
  "Ada: look\n> ",
  "Ada: [Forwarded from Ben]\n",
  "Ben left\n",
])("in an export, a result after %j has no sender", async (start) => {
  expect(
    (await read(`25.12.26, 19:01 - Bo: hi\n25.12.26, 19:02 - ${start}${shared(359, 3)}`)).senders,
  ).toEqual([""]);
});

test("Slack's export is read, as one day's file or as a zip with users.json", async () => {
  const text = (tries) =>
    shared(359, tries)
      .replaceAll("🟢", ":large_green_circle:")
      .replace(/https\S+/, "<$&>");
  const day = JSON.stringify([
    { user: "U1", ts: "1", text: text(2), user_profile: { real_name: "Ada L" } },
    { user: "U2", ts: "2", text: text(3) },
    { user: "U1", ts: "3", text: `&gt; ${text(4)}` },
    { user: "U1", ts: "4", text: "", attachments: [{ is_share: true, author_name: "Cy", text: text(5) }] },
  ]);
  const users = JSON.stringify([
    { id: "U1", name: "ada", profile: { real_name: "Ada" } },
    { id: "U2", real_name: "Bo" },
  ]);
  const files = {
    "games/2026-12-25.json": day,
    "users.json": users,
    "channels.json": '[{"id":"C1","name":"games"}]',
  };
  const zipped = await read(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, json]) => [name, strToU8(json)]))),
  );
  expect([zipped.names, zipped.senders]).toEqual([undefined, ["Ada", "Bo", "", "Cy"]]);
  expect((await read(day)).senders).toEqual(["Ada L", "U2", "", "Cy"]);
  expect(await read(day.slice(0, -30))).toEqual({ problem: "cut-off" });
});

test("a sender's first result for a puzzle counts, and a second in the same message has no sender", async () => {
  expect(await days(`${CHAT}\n25.12.26, 19:03 - Ada: ${shared(359, 1)}`)).toEqual(["Ada 359:3"]);
  expect(await read(`${CHAT}\n${shared(359, 1)}`)).toMatchObject({ found: 1, unsureCount: 1 });
});

test.each([
  [shared(359, 3), true],
  [`so close\n${shared(359, 3)}`, true],
  [`Result:\n${shared(359, 3)}`, true],
  [`${shared(358, 3)}\n\n${shared(359, 3)}`, true],
  [`${shared(359, 3)}\n\n${shared(359, 3)}`, false],
  [`Ada\n${shared(358, 3)}\nBen\n${shared(359, 3)}`, false],
  [`ada said\n${shared(358, 3)}\nben said\n${shared(359, 3)}`, false],
  [`${shared(358, 3)}\n${CHAT}`, false],
])("a typed name takes only one person's results, case %#", async (chat, isOnePerson) => {
  expect(await read(chat)).toMatchObject({ isOnePerson });
});

test("other games are counted and named", async () => {
  const others = [
    "Letterbox 1,234 3/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩",
    "Letterbox 1.235 X/6*",
    "Groups\nPuzzle #12\n🟨🟨🟨🟨\n🟪🟪🟪🟪",
    "Le Mot #7 2/6",
    "room 12 it is",
  ];
  const chat = others.map((text) => `25.12.26, 19:02 - Bo: ${text}\n`).join("");
  const otherGames = [
    ["Letterbox", 2],
    ["Groups", 1],
    ["Le Mot", 1],
  ];
  expect(await read(chat)).toMatchObject({ found: 0, otherGames });
  expect(await read(chat + CHAT)).toMatchObject({ found: 1, otherGames });
});

test("a forwarded result belongs to its author, and a hidden author has no sender", async () => {
  const json = JSON.stringify({
    messages: [
      { from: "Ben", forwarded_from: "Ada", text: shared(358, 2) },
      { from: "Ben", forwarded_from: null, text: shared(358, 1) },
      { from: "Ben", text: shared(358, 5) },
    ],
  });
  const html = [
    telegramHtml("Ben", shared(358, 2), "Ada"),
    telegramHtml(undefined, shared(358, 1), ""),
    telegramHtml(undefined, shared(358, 5)),
  ].join("");
  for (const chat of [json, html, zipSync({ "Export/messages.html": strToU8(html) })]) {
    expect(await days(chat)).toEqual(["Ada 358:2", "Ben 358:5"]);
    expect(await read(chat)).toMatchObject({ unsureCount: 1 });
  }
  expect(await days(telegramHtml("Bo &amp; &lt;Cy&gt;", shared(358, 2)))).toEqual(["Bo & <Cy> 358:2"]);
});

test("a file that does not decode is refused with the encoding that was tried", async () => {
  const latin = Buffer.from("25.12.26, 19:02 - José: hi", "latin1");
  for (const bytes of [latin, Buffer.from(CHAT, "utf16le"), zipSync({ "_chat.txt": latin })])
    expect(await read(bytes)).toEqual({ problem: "undecodable", encoding: "UTF-8" });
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
  expect(skipped.map(({ reason }) => reason)).toEqual(["future-day", "bad-day", "contradicts"]);
  expect(skipped[2]).toMatchObject({ sender: "Ada", header: "Wordherd Mastermind EN 359 2/10" });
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
  [
    "a zip with an export attached",
    zipSync(
      {
        "old.zip": zipSync({ "_chat.txt": strToU8(shared(1, 1)) }),
        "old/_chat.txt": strToU8(CHAT.replace("Ada", "Bo")),
        "_chat.txt": strToU8(CHAT),
      },
      { level: 0 },
    ),
  ],
  ["UTF-16", Buffer.from(`\ufeff${CHAT}`, "utf16le")],
])("%s is read", async (_, bytes) => {
  expect(await days(bytes)).toEqual(["Ada 359:3"]);
});

test.each([
  [" \n", "empty"],
  ["25.12.26, 19:02 - Ada: hello", "no-results"],
  [shared("challenge", 2), "no-results"],
  [TELEGRAM.slice(0, -20), "cut-off"],
  ["<div>".repeat(100_000), "unreadable"],
  [zip.subarray(0, 100), "unreadable"],
])("unreadable input gets its problem, case %#", async (chat, problem) => {
  expect(await read(chat)).toEqual({ problem });
});

test("an oversized chat is refused unread, also in a zip that understates its size", async () => {
  expect(await readChat({ size: CHAT_LIMIT + 1 }, {})).toEqual({ problem: "too-big" });
  const big = Buffer.from(zipSync({ "_chat.txt": new Uint8Array(100_000) }));
  expect(unzipChats(big, 50_000)).toEqual({ problem: "too-big" });
  big.writeUInt32LE(10, big.lastIndexOf("PK\x01\x02") + 24);
  expect(unzipChats(big, 50_000)).toEqual({ problem: "unreadable" });
});

test.each([0, 6])("a zip of level %i with a wrong size or checksum is refused", async (level) => {
  const [checksum, size] = [16, 24];
  for (const [field, change] of [
    [size, -5],
    [size, 5],
    [checksum, 1],
  ]) {
    const bytes = Buffer.from(zipSync({ "_chat.txt": strToU8(CHAT) }, { level }));
    // In the directory, and in the file's own header.
    for (const at of [bytes.lastIndexOf("PK\x01\x02") + field, field - 2])
      bytes.writeUInt32LE(bytes.readUInt32LE(at) + change, at);
    expect(await read(bytes)).toEqual({ problem: "unreadable" });
  }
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
      if (problem) expect(problem).toMatch(/^(empty|too-big|cut-off|unreadable|undecodable|no-results)$/);
      else expect(v.parse(v.array(SheetSchema), sheets)).toEqual(sheets);
    }),
    { numRuns: 2000 },
  );
});

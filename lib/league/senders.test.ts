import fc from "fast-check";
import { shared } from "@/test/chats";
import { previewOf } from "@/test/read-chat";

const [FIRST, SECOND, RIVAL] = [shared(358, 2), shared(359, 4), shared(358, 5)];
const sendersOf = async (...chat) => (await previewOf(...chat)).senders;

// `%` is the name and `#` the message. The shapes are from memory.
const APPS = {
  "Signal, exported": "[2026-12-25 19:02] %: #",
  "Signal, copied": "%\n#\n7:02 PM",
  "Signal, as mail": "From: % (+15550102030)\nSent: Fri, 25 Dec 2026 19:02:11 +0000\n\n#",
  "iMessage, exported": "Dec 25, 2026  7:02:11 PM\n%\n#\n",
  "iMessage, day first": "25 Dec 2026  19:02\n%\n#\n",
  "iMessage, today": "Today  7:02 PM\n%\n#\nRead  7:04 PM",
  "iMessage, copied": "%:\n\t#",
  "Messenger, copied": "%\n%\n#\nEnter",
  "Messenger, exported": "%\n#\nDec 25, 2026 7:02:11pm",
  "Messenger, reply": "% replied to you\nOriginal message:\nhello\n#",
  "Teams, classic": "[7:02 PM] %\n    #\n like 1",
  "Teams, new": "a result by %\n%\n7:02 PM\n\n#",
  "Teams, one line": "% 12/25 7:02 PM Edited\n#",
  "LINE, phone": '19:02\t%\t"#"',
  "LINE, desktop": "19:02 % #",
  "Viber, copied": "[Friday, December 25, 2026 7:02 PM] %: #",
  "Viber, exported": '25/12/2026,19:02:11,%,+15550102030,"#"',
  "KakaoTalk, desktop": "[%] [오후 7:02] #",
  "KakaoTalk, Android": "2026년 12월 25일 오후 7:02, % : #",
  "KakaoTalk, iPhone": "2026. 12. 25. 오후 7:02, % : #",
  "Discord, edited": "% — Today at 7:02 PM\n# (edited)",
  "Discord, three lines": "%\n — \n12/25/26, 7:02 PM\n#",
  "Discord, role": "%\nRole icon, Mod — 7:02 PM\n#",
  "Discord, badge": "%\nOP\n — 7:02 PM\n#",
  "Discord, link preview": "% — gestern um 19:02 Uhr\n#\nWordherd\nWordherd: daily puzzles\nFind the word.",
  "Discord, Japanese": "% — 今日 19:02\n#",
  "Discord, compact": "[7:02 PM]%: #",
  "Discord, compact in Russian": "[19:02] %: #",
  "Slack, reactions":
    "%\n  7:02 PM\nhello\n:tada:\n2\n\n7:03\n#\n2 replies\nLast reply today at 7:05 PMView thread\n",
  "Slack, brackets": "%  [19:02]\nhello\n[19:03]#",
  "Slack, status": "%\n:palm_tree:  19:02 Uhr\n#",
  "Teams, Arabic": "%\n٧:٠٢ م\n#\n👍\n١",
  "Messenger, German": "%\n#\nEingabetaste",
};
const CASTS = [
  ["Ada", "Ada Lovelace", "Adam", "dan_the_man"],
  ["민준", "דנה כהן", "Ольга", "小明"],
  ["Sam", "Jan", "Chloé 🌸", "O'Neil"],
];
const CHATTER = ["so close", "that was a hard one today!", "@Ada nice one", "lol — see you at 19:30"];

test.each(Object.entries(APPS))(
  "in %s, the likely names give each result to its sender",
  async (_, shape) => {
    const message = fc.tuple(fc.nat(3), fc.option(fc.constantFrom(...CHATTER), { freq: 2 }), fc.nat(2));
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...CASTS),
        fc.array(message, { minLength: 8, maxLength: 24 }),
        async (cast, drawn) => {
          const messages = [...cast.map((_, who) => [who, null, 1]), ...drawn].map(
            ([who, words, games], index) => {
              const results = Array.from({ length: games }, (_, game) =>
                shared(1 + 2 * index + game, 2 + who),
              );
              const text = [words ?? (games === 0 ? "good morning, everyone!" : []), results]
                .flat()
                .join("\n");
              return {
                senders: results.map(() => cast[who]),
                text: shape.replaceAll("%", cast[who]).replace("#", text),
              };
            },
          );
          const chat = messages.map(({ text }) => text).join("\n");
          expect(await sendersOf(chat)).toEqual(messages.flatMap(({ senders }) => senders));
        },
      ),
      { numRuns: 25 },
    );
  },
);

test.each(Object.entries(APPS))(
  "in %s, two messages are enough, also of names in lower case",
  async (_, shape) => {
    for (const names of [
      ["Ada", "Ben"],
      ["ada", "ben"],
    ]) {
      const chat = [FIRST, SECOND].map((text, who) => shape.replaceAll("%", names[who]).replace("#", text));
      expect(await sendersOf(chat.join("\n"))).toEqual(names);
    }
  },
);

test.each([
  "Ben is winning",
  "Ben: your turn",
  "hi\nBen",
  "hi\nBen and Cy reacted",
  "@Ben",
  "hi\nDinner — 19:30",
])("under a header, %j changes no sender", async (words) => {
  expect(await sendersOf(`Ben — 7:01 PM\n${RIVAL}\nAda — 7:02 PM\n${words}\n${SECOND}`)).toEqual([
    "Ben",
    "Ada",
  ]);
});

test.each([
  `Ada — Today at 7:05 PM\nBen\n${FIRST}\nwow`,
  `Ada — Today at 7:05 PM\nBen 12/25/2026 7:02 PM\n${FIRST}\nwow`,
  `Ada — Today at 7:05 PM\nReplying to Cy\n${FIRST}\nwow`,
  `@Cy ${FIRST.replaceAll("\n", " ")}\nAda — Today at 7:05 PM\nwow`,
  `Ada — Today at 7:05 PM\n> ${FIRST}\nwow`,
])("a quoted result has no sender, case %#", async (reply) => {
  expect(await sendersOf(`Ben — Today at 7:02 PM\n${SECOND}\n${reply}`)).toEqual(["Ben", ""]);
});

test.each([
  ["Ada Lovelace, Ben", ["Ada Lovelace", "Ben", ""]],
  ["ada，BEN、benjamin", ["ada", "Ben", "Benjamin"]],
  ["", ["", "", ""]],
])("with the list %j, nobody gets the results of a name that is left out", async (typed, senders) => {
  const chat = `Ada Lovelace — 7:01 PM\n${FIRST}\nBen — 7:02 PM\n${RIVAL}\nBenjamin — 7:03 PM\n${SECOND}`;
  expect(await sendersOf(chat, typed)).toEqual(senders);
});

test("the summary that Teams puts above a header is not a result", async () => {
  const line = (day) => `Wordherd EN ${day} · Colors 3/6`;
  const message = (name, day) => `${line(day)} · He... by ${name}\n${name}\n7:02 PM\n\n${line(day)}\n`;
  expect(await sendersOf(message("Ada", 358) + message("Ben", 359))).toEqual(["Ada", "Ben"]);
});

test.each(["🐄\n  7:03 PM\n", "Ben\n  7:03 PM\nLoved “", "Ben\n  7:03 PM\nOriginal message:\n"])(
  "after %j a result is not the last sender's",
  async (start) => {
    expect(await sendersOf(`Ada\n  7:02 PM\n${FIRST}\n${start}${SECOND}`)).toEqual(["Ada", ""]);
  },
);

test("without timestamps, a sentence that starts with a name is a header only where a message starts", async () => {
  const messages = [
    `Ben\n${RIVAL}`,
    `Ada\nhi\nBen is on fire\n${FIRST}`,
    `Ben hat dir geantwortet\n${SECOND}`,
  ];
  expect(await sendersOf(messages.map((text) => `${text}\nEingabe`).join("\n"))).toEqual([
    "Ben",
    "Ada",
    "Ben",
  ]);
});

test("a name keeps its own comma", async () => {
  expect(await sendersOf(`Lovelace, Ada\n7:01 PM\n${FIRST}\nKay, Ben\n7:02 PM\n${RIVAL}`)).toEqual([
    "Lovelace, Ada",
    "Kay, Ben",
  ]);
});

test("typed or remembered names read a chat of an unknown form", async () => {
  const chat = `Ada wrote this a moment ago\n${FIRST}\nBen wrote this just now\n${RIVAL}`;
  expect(await sendersOf(chat)).toEqual(["", ""]);
  expect(await sendersOf(chat, "Ada, Ben")).toEqual(["Ada", "Ben"]);
  expect(await previewOf(chat, undefined, ["Ben", "Cy", "Ada"])).toMatchObject({
    names: ["Ada", "Ben"],
    senders: ["Ada", "Ben"],
  });
  expect(await sendersOf(chat, "Ada")).toEqual(["Ada", ""]);
});

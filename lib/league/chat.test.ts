import { shared } from "@/test/chats";
import { readChat } from "./read-chat";

const [FIRST, SECOND, RIVAL] = [shared(358, 2), shared(359, 4), shared(358, 5)];

async function outcome(chat) {
  const { sheets, unsureCount } = await readChat(chat, { today: 359 });
  return [...sheets.map(({ player, days }) => `${player} ${days}`), ...Array(unsureCount).fill("?")];
}

test.each([
  ["Today at 7:02 PM", "\nDinner — 19:30"],
  ["Today at 7:02 PM", "\n\nDinner — 19:35"],
  ["Today at 7:02 PM", "\nDinner — Friday 19:30"],
  ["19:02", "\nDinner — 19:40"],
  ["19:02", "\n\nDinner — 19:30"],
  ["7:02 PM", "\nDinner — 7:30 PM\nDinner — 7:30 PM"],
])("under a timestamp of %s, %j is not a sender", async (stamp, plan) => {
  expect(await outcome(`Ada — ${stamp}\nhello${plan}\n${SECOND}`)).toEqual(["?"]);
});

test("a bare time heads a message after a result, or with a known name", async () => {
  const chat = `Ada — 19:02\n${FIRST}\nBen — 19:07\n${RIVAL}\nso close\nAda — 19:30\n${SECOND}`;
  expect(await outcome(chat)).toEqual(["Ada 358:24", "Ben 358:5"]);
});

test("one word with a colon needs evidence to be a sender", async () => {
  expect(await outcome(`Ada:\n${FIRST}\n\nFinally:\n${SECOND}`)).toEqual(["Ada 358:2", "?"]);
  expect(await outcome(`Ada:\nhello\n\nphew:\n${SECOND}`)).toEqual(["?"]);
  expect(await outcome(`> Ada:\nhello\n\nResult:\n${SECOND}`)).toEqual(["?"]);
  const chat = `Ada:\nhi\n\nBen:\n${SECOND}\n\nAda:\n${FIRST}\n\nBen:\n${RIVAL}`;
  expect(await outcome(chat)).toEqual(["Ben 358:54", "Ada 358:2"]);
});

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
  "Telegram, reply": "[25.12.2026 19:02] % in reply to Cy:\n#",
  "WhatsApp, edited": "25.12.26, 19:02 - %: # <This message was edited>",
  "Discord, edited": "% — Today at 7:02 PM\n# (edited)",
};

test.each(Object.entries(APPS))("%s is read right or asked about", async (_, shape) => {
  for (const [ada, ben] of [
    ["Ada", "Ben"],
    ["ada", "ben k"],
    ["Ada Lovelace", "민준"],
  ])
    for (const start of ["", "25.12.26, 19:01 - Cy: hi\n\n", "Cy — Today at 7:01 PM\nhi\n"])
      for (const caption of ["", "that was a hard one today!\n"]) {
        const say = (name, text) => shape.replaceAll("%", name).replace("#", caption + text);
        const chat = `${start}${say(ada, FIRST)}\n${say(ben, SECOND)}`;
        const results = await outcome(chat);
        const wrong = results.filter((each) => ![`${ada} 358:2`, `${ben} 359:4`, "?"].includes(each));
        expect({ chat, wrong, count: results.length }).toEqual({ chat, wrong: [], count: 2 });
      }
});

test.each([
  `Ada — Today at 7:05 PM\nBen\n${FIRST}\nwow`,
  `Ada — Today at 7:05 PM\nCy 12/25/2026 7:02 PM\n${FIRST}\nwow`,
  `Ada — Today at 7:05 PM\nReplying to Cy\n${FIRST}\nwow`,
  `@Cy ${FIRST.replaceAll("\n", " ")}\nAda — Today at 7:05 PM\nwow`,
  `[25.12.2026 19:05] Ada in reply to Cy:\n> ${FIRST}\nwow`,
  `25.12.26, 19:05 - Ada: “${FIRST}”`,
])("a quoted result is asked about, case %#", async (reply) => {
  expect(await outcome(`Ben — Today at 7:02 PM\nhello\n${reply}`)).toEqual(["?"]);
});

import { english, gameWith } from "@/test/games";
import { addressToShare, makeAddress, parseAddress } from "./address";
import { makeChallengeCode } from "./challenge";

function parse(text, game = "mastermind") {
  const { search, hash } = new URL(`https://example.org/en${text}`);
  return parseAddress(search, hash, {
    locale: "en",
    game,
    letters: english,
    lengths: [4, 5],
    today: 359,
  });
}

test.each([
  { mode: "daily" },
  { mode: "archive", number: 1 },
  { mode: "practice" },
  { mode: "practice", length: 4, isograms: true },
  { mode: "practice", id: "a1", replay: true },
  { mode: "challenge", id: makeChallengeCode("en", "wine"), spellings: ["wine"], length: 4, boards: 1 },
])("%j round-trips through its address", (address) => {
  expect(parse(makeAddress(address))).toEqual(address);
});

test.each([
  ["?day=0", "bad-day"],
  ["?day=abc", "bad-day"],
  ["?day=1e2", "bad-day"],
  ["?day=", "bad-day"],
  ["?day=360", "future-day"],
  ["?length=99", "bad-length"],
  ["?practice&length=4.0", "bad-length"],
  ["#c", "bad-challenge"],
  ["#c=", "bad-challenge"],
  [`#c=${makeChallengeCode("en", "<b>hi")}`, "bad-challenge"],
  [`#c=${makeChallengeCode("en", "dog")}`, "bad-challenge"],
])("%s is a %s", (text, problem) => {
  expect(parse(text)).toEqual({ problem });
});

test("today's number is the daily game, and a chat app's own parameters do no harm", () => {
  expect([parse("?day=359"), parse("?fbclid=1#chat")]).toEqual([{ mode: "daily" }, { mode: "daily" }]);
});

test.each([".", ").", " Sent from my phone", "Sent from my phone", "。", "&utm=1"])(
  "a challenge followed by %j is the same challenge",
  (rest) => {
    const id = makeChallengeCode("en", "wine");
    expect(parse(`#c=${id}${rest}`)).toEqual({
      mode: "challenge",
      id,
      spellings: ["wine"],
      length: 4,
      boards: 1,
    });
  },
);

test("several boards are asked for by number, or by a challenge of as many words", () => {
  const code = (words) => `#c=${makeChallengeCode("en", words)}`;
  expect(parse("?practice&boards=8&counts", "herd")).toEqual({ mode: "practice", boards: 8, counts: true });
  expect(parse(`?counts${code("wine lamp")}`, "herd")).toMatchObject({
    spellings: ["wine", "lamp"],
    counts: true,
  });
  expect(parse("?boards=3", "herd")).toEqual({ problem: "bad-boards" });
  for (const [words, game] of [
    ["wine", "herd"],
    ["wine wine", "herd"],
    ["wine mound", "herd"],
    ["wine lamp", "colors"],
  ])
    expect(parse(code(words), game)).toEqual({ problem: "bad-challenge" });
});

test("a shared result leads to the puzzle that was played", () => {
  const { puzzle } = gameWith("mound");
  expect([addressToShare(puzzle, 359), addressToShare(puzzle, 360)]).toEqual(["", "?day=359"]);
  const practice = { ...puzzle, mode: "practice", number: undefined, isograms: true };
  expect(parse(addressToShare(practice, 359))).toMatchObject({ spellings: ["mound"], isograms: true });
});

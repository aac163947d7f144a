import { english } from "@/test/games";
import { makeAddress, parseAddress } from "./address";
import { makeChallengeCode } from "./challenge";

function parse(text) {
  const { search, hash } = new URL(`https://example.org/en${text}`);
  return parseAddress(search, hash, {
    locale: "en",
    game: "mastermind",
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
  { mode: "replay", id: "a1" },
  { mode: "challenge", id: makeChallengeCode("en", "wine"), answer: "wine" },
])("%j survives its address", (address) => {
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
    expect(parse(`#c=${id}${rest}`)).toEqual({ mode: "challenge", id, answer: "wine" });
  },
);

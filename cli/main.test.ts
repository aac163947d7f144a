import { wordherd } from "@/test/command";

describe("score", () => {
  const lines = "beget\tgeese\r\n\r\nQQQQQ\tqqqqz";

  test.each([
    ["UTF-8", Buffer.from(lines)],
    ["a byte-order mark", Buffer.from(`\ufeff${lines}`)],
    ["quoted cells", Buffer.from(lines.replace(/\w+/g, '"$&"'))],
    ["UTF-16", Buffer.from(`\ufeff${lines}`, "utf16le")],
  ])("reads %s", (_, input) => {
    expect(wordherd("score", input)).toEqual({ status: 0, out: "1\t2\tcbc--\n4\t0\tbbbb-\n", error: "" });
  });

  test("follows the language", () => {
    expect(wordherd("score --locale es", "sueño\tsuena\n").out).toBe("3\t0\tbbb--\n");
  });
});

test("schedule prints date, number and word, the same in every time zone", () => {
  const [east, west] = ["Pacific/Kiritimati", "Pacific/Pago_Pago"].map(
    (TZ) => wordherd("schedule --locale en --game colors --from 2026-12-25 --days 2", "", { TZ }).out,
  );
  expect(east).toMatch(/^2026-12-25\t359\t[a-z]{5}\n2026-12-26\t360\t[a-z]{5}\n$/);
  expect(west).toBe(east);
});

test.each([
  ["score", "beget\n", /line 1: expected an answer, a tab and a guess/],
  ["score", "beget\tbeget\nbeget\tdog\n", /line 2: "beget" has 5 tiles, but "dog" has 3/],
  ["score", "beg3t\tbeget\n", /"3" in "beg3t" is not a letter/],
  ["score", "beg\x1bt\tbeget\n", /"\\u001b" in "beg\\u001bt"/],
  ["score", Buffer.from("año\taño\n", "latin1"), /not utf-8 text/],
  ["score --locale \x9b2J", "", /no language "\\u009b2J"/],
  ["schedule --game \x07", "", /'\\u0007' is invalid/],
  ["score --locale xx", "", /no language "xx"/],
  ["schedule --from 2026-02-30", "", /--from must be a real date/],
  ["schedule --from 2025-12-31", "", /no puzzle before 2026-01-01/],
  ["schedule --days 1.5", "", /--days must be a whole number/],
  ["schedule --game chess", "", /mastermind, colors, wordguess/],
  ["language check ../en", "", /no language "..\/en"/],
])("%s with %j fails with one clear line", (args, input, message) => {
  const { status, error } = wordherd(args, input);
  expect([status, error.trim().split("\n")]).toEqual([1, [expect.stringMatching(message)]]);
});

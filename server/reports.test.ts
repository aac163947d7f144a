import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { REPORT_ROUTES } from "@/lib/protocol/reports";
import { startApi, type TestApi } from "@/test/api";
import { wordherd } from "@/test/command";

const { report } = REPORT_ROUTES;
let api: TestApi;
beforeAll(async () => void (api = await startApi()));
afterAll(() => api.stop());

test("reports are listed by count, and leave no trace of who sent them", async () => {
  const visitor = api.visitor();
  await Promise.all(
    ["zorbs", "ZORBS", "zorbs"].map((word) => visitor.call(report, { locale: "en", kind: "missing", word })),
  );
  await visitor.call(report, { locale: "en", kind: "answer", word: "beget" });
  await visitor.call(report, { locale: "he", kind: "missing", word: "בלגנמ" });
  expect([visitor.cookie, await api.db.selectFrom("players").selectAll().execute()]).toEqual(["", []]);

  const listed = (...args: string[]) => wordherd(["reports", ...args], "", api.scratch.env).out;
  expect(listed()).toBe("3\ten\tmissing\tzorbs\n1\ten\tanswer\tbeget\n1\the\tmissing\tבלגנם\n");
  expect(listed("--locale", "en", "--clear")).toMatch(/^3.*\n1.*\n$/);
  expect(listed()).toBe("1\the\tmissing\tבלגנם\n");
});

test.each([
  ["en", "missing", "=1+2;"],
  ["en", "missing", "a whole message"],
  ["en", "missing", "ab"],
  ["en", "answer", "zorbs"],
  ["xx", "missing", "zorbs"],
] as const)("%s %s %j is refused", async (locale, kind, word) => {
  expect(await api.visitor().status(report, { locale, kind, word })).toBe(400);
});

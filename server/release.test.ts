import { writeFileSync } from "node:fs";
import path from "node:path";
import { readKey } from "@/lib/protocol/device-code";
import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { GROUP_ROUTES } from "@/lib/protocol/groups";
import { PACK_ROUTES } from "@/lib/protocol/packs";
import { RACE_ROUTES } from "@/lib/protocol/races";
import { startApi, type TestApi } from "@/test/api";
import { wordherd } from "@/test/command";
import { POSTGRES_URL } from "@/test/database";
import { groupOf, join, post, sheetsOf, win } from "@/test/groups";
import { KEYS, releasedDatabase, releasedJson } from "@/test/release";
import { exchange, joining, readAll } from "@/test/sync";

const DAY = 18;
const { group: id, pack, race } = KEYS.ids;
const secretIn = (link: string) => KEYS.links[link].split(/[#=]/).at(-1);

const SOURCES = {
  backup({ folder, env }: TestApi["scratch"]) {
    const file = path.join(folder, "backup.db");
    writeFileSync(file, releasedDatabase("backup"));
    expect(wordherd(["restore", file], "", env)).toMatchObject({ status: 0 });
  },
  ...(!POSTGRES_URL && {
    "SQLite file": ({ folder }) =>
      writeFileSync(path.join(folder, "wordherd.db"), releasedDatabase("wordherd")),
  }),
};

describe.each(Object.keys(SOURCES))("the %s of release 1.0", (source) => {
  let api: TestApi;
  const browser = (name: string) => Object.assign(api.visitor(), { cookie: KEYS.cookies[name] });
  beforeAll(async () => {
    api = await startApi();
    api.now = Date.parse(KEYS.savedAt);
    await api.restart(() => SOURCES[source](api.scratch));
  });
  afterAll(() => api.stop());

  test("has every synced entry, and a device goes on from its cursor", async () => {
    const [{ localStorage, indexedDB }] = releasedJson("profile").origins;
    const stored = Object.fromEntries(
      localStorage.map(({ name, value }) => [name.replace("wordherd:", ""), JSON.parse(value)]),
    );
    const { cursor, known } = stored["device:sync"];
    const [shelved] = indexedDB[0].stores[0].records;
    expect(await exchange(browser("phone"), [], cursor)).toMatchObject({ startsOver: false, entries: [] });
    const { entries } = await readAll(browser("laptop"));
    expect(Object.fromEntries(entries)).toEqual({
      ...Object.fromEntries(known.map(([key]) => [key, stored[key]])),
      [`game:${shelved.key}`]: shelved.value,
    });
  });

  test("has both devices, and the recovery link adds a third", async () => {
    const tablet = api.visitor();
    await tablet.call(DEVICE_ROUTES.join, joining(readKey(KEYS.links.recovery)));
    const { devices, hasRecovery } = await tablet.call(DEVICE_ROUTES.list, {});
    expect([devices.length, hasRecovery]).toEqual([3, true]);
  });

  test("has the group with its results and guesses, and takes more", async () => {
    const [ada, ben] = [browser("phone"), browser("ben")];
    await post(ben, win(2, { number: DAY + 1 }));
    expect(await sheetsOf(ada, id)).toEqual([
      "Ada colors 18:2",
      "Ada herd 18:4",
      "Ada mastermind 18:3",
      "Ada wordguess 18:1",
      "Ben mastermind 18:42",
    ]);
    const { title, you, owner, invitation } = await groupOf(ada, id, DAY);
    expect([title, you]).toEqual(["Family", owner]);
    const asked = { id, member: you, locale: "en", game: "mastermind", day: String(DAY) } as const;
    expect((await ben.call(GROUP_ROUTES.readGuesses, asked)).boards[0]).toHaveLength(3);
    // A restore may renew the invitation.
    await join(api.visitor(), source === "backup" ? invitation : secretIn("group"), "Cy");
  });

  test("has the group's pack with its results, and the short link", async () => {
    const { words, members } = await browser("phone").call(PACK_ROUTES.readReport, { id, pack });
    expect(words).toEqual(["cat", "ice cream", "doesn't"]);
    expect(members.slice(0, 2)).toMatchObject([
      { name: "Ada", marks: "1" },
      { name: "Ben", marks: "10" },
    ]);
    const code = secretIn("pack");
    expect(await browser("ben").call(PACK_ROUTES.readGiven, { id, pack })).toEqual({ code });
    expect(await api.visitor().call(PACK_ROUTES.openLink, { link: secretIn("short") })).toEqual({ code });
    expect(await api.visitor().call(PACK_ROUTES.makeLink, { code })).toEqual({ link: secretIn("short") });
  });

  test("has the running race, and the report", async () => {
    expect(await browser("phone").call(RACE_ROUTES.look, { id: race })).toMatchObject({
      rows: [{ name: "Ada" }, { name: "Ben" }],
      board: { boards: [{ rows: [{ spelling: "xylyl" }] }] },
    });
    expect(await browser("ben").call(RACE_ROUTES.preview, { invitation: secretIn("race") })).toMatchObject({
      id: race,
    });
    expect(wordherd("reports", "", api.scratch.env).out).toBe("1\ten\tmissing\tzorbs\n");
  });
});

import { sql } from "kysely";
import { GROUP_ROUTES } from "@/lib/protocol/groups";
import { startApi, type TestApi } from "@/test/api";
import { DAY, groupOf, makeGroup, post, win } from "@/test/groups";
import { up } from "../db/migrations/group-home";

let api: TestApi;
beforeAll(async () => void (api = await startApi()));
afterAll(() => api.stop());

test("an easy win is marked in the day's scores and the sheets, also one that release 1.0 stored", async () => {
  const ada = api.visitor();
  const { id } = await makeGroup(ada, "Ada", DAY - 1);
  await post(ada, win(3, { number: DAY - 1 }), win(2, { difficulty: "easy" }));
  const sheets = async () => (await ada.call(GROUP_ROUTES.readSheets, { id, locale: "en" })).sheets;
  const marked = [{ days: `${DAY - 1}:32`, easy: `${DAY}:2` }];
  expect((await groupOf(ada, id)).members[0].results).toMatchObject([{ tries: 2, easy: true }]);
  expect(await sheets()).toMatchObject(marked);

  await api.db.transaction().execute(async (trx) => {
    await sql`drop table reactions`.execute(trx);
    for (const [table, column] of [
      ["groups", "members_invite"],
      ["group_members", "claims"],
      ["daily_sheets", "easy"],
    ])
      await trx.schema.alterTable(table).dropColumn(column).execute();
    await up(trx);
  });
  expect(await sheets()).toMatchObject(marked);
});

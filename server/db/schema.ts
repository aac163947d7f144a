// The tables, and the migrations that make them. A released migration never changes: add another.
import { Migrator, type Dialect, Kysely, type Migration, sql } from "kysely";
import * as groupRaces from "./migrations/group-races";
import * as groupHome from "./migrations/group-home";
import * as groups from "./migrations/groups";
import * as packCorrections from "./migrations/pack-corrections";
import * as packs from "./migrations/packs";
import * as players from "./migrations/players";
import * as racePacks from "./migrations/race-packs";
import * as races from "./migrations/races";
import * as reminderLanguage from "./migrations/reminder-language";
import * as reminders from "./migrations/reminders";
import * as reports from "./migrations/reports";
import * as scores from "./migrations/scores";
import * as sync from "./migrations/sync";
import * as upkeep from "./migrations/upkeep";

export type Tables = players.PlayerTables &
  sync.SyncTables &
  groups.GroupTables &
  groupHome.GroupHomeTables &
  races.RaceTables &
  racePacks.RacePackTables &
  groupRaces.GroupRaceTables &
  reminders.ReminderTables &
  reminderLanguage.ReminderLanguageColumns &
  reports.ReportTables &
  scores.ScoreTables &
  packs.PackTables &
  packCorrections.PackCorrectionColumns &
  upkeep.UpkeepTables;

/** A database or a transaction. */
export type Db = Kysely<Tables>;

export const MIGRATIONS: Record<string, Migration> = {
  "001-players": players,
  "002-sync": sync,
  "003-groups": groups,
  "004-races": races,
  "005-packs": packs,
  "006-reports": reports,
  "007-upkeep": upkeep,
  "008-race-packs": racePacks,
  "009-pack-corrections": packCorrections,
  "010-reminders": reminders,
  "011-scores": scores,
  "012-group-home": groupHome,
  "013-group-races": groupRaces,
  "014-reminder-language": reminderLanguage,
};

/** In one transaction and under a lock, so instances may start together. */
export async function migrate(dialect: Dialect): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db: new Kysely({ dialect }), provider }).migrateToLatest();
  if (error) throw error;
}

/** A server-wide lock, for limits that belong to no one row. It locks the only row of Kysely's migration lock table. */
export async function lockServer(trx: Db): Promise<void> {
  await sql`update kysely_migration_lock set is_locked = is_locked`.execute(trx);
}

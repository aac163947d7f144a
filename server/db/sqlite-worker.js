// One SQLite connection. libsql blocks the thread that calls it, so it gets a thread of its own.
// This is JavaScript so that Node can start it from the sources as well as from the bundle.
import { parentPort, workerData } from "node:worker_threads";
import Libsql from "libsql";

/** @typedef {import("./sqlite-thread").Job} Job */
/** @typedef {import("./sqlite-thread").QueryOutput} QueryOutput */

const MOST_STATEMENTS = 500;
/** The longest statement to cache, counting its bound values, which it retains. Longer ones are large batches. */
const LONGEST_KEPT = 40_000;

/** @type {Libsql.Database | undefined} */
let connection;

/** @type {Map<string, Libsql.Statement>} Preparing costs more than most queries. */
const statements = new Map();

/**
 * @param {Job} job
 * @returns {QueryOutput}
 */
function run({ sql, parameters }) {
  connection ??= new Libsql(workerData);
  if (!parameters) {
    connection.exec(sql);
    return { rows: [] };
  }
  if (statements.size > MOST_STATEMENTS) statements.clear();
  const statement = statements.get(sql) ?? connection.prepare(sql);
  const size = parameters.reduce(
    (/** @type {number} */ sum, value) => sum + String(value).length,
    sql.length,
  );
  if (size <= LONGEST_KEPT) statements.set(sql, statement);
  else statements.delete(sql);
  return statement.reader
    ? { rows: statement.all(parameters) }
    : { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
}

parentPort?.on("message", (/** @type {Job} */ job) => {
  try {
    parentPort?.postMessage(run(job));
  } catch (error) {
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    parentPort?.postMessage({ error: { message, code } });
  }
});

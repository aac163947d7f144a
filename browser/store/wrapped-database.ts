import { wrap, type IDBPDatabase } from "idb";
import { connect } from "./database";

/** The page's connection, with idb's promises. */
export async function openDatabase(): Promise<IDBPDatabase> {
  return wrap(await connect());
}

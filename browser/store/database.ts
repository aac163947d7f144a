// The connection to IndexedDB, which is opened only when something is wanted from it.
import { openDB, type IDBPDatabase } from "idb";
import { shared } from "../site/shared";

/** The one object store. A game's key in it is its slot. */
export const OBJECT_STORE = "games";
/** Some browsers never answer a request to open IndexedDB. */
const TIMEOUT_MS = 4000;

const connection = shared<{ opening?: Promise<IDBPDatabase> }>("database", () => ({}));

function forget(): void {
  connection.opening = undefined;
}

export function openDatabase(): Promise<IDBPDatabase> {
  connection.opening ??= new Promise<IDBPDatabase>((resolve, reject) => {
    const opening = openDB("wordherd", 1, {
      upgrade: (database) => database.createObjectStore(OBJECT_STORE),
      blocking: () => void opening.then((database) => database.close()).then(forget),
      terminated: forget,
    });
    const timer = setTimeout(() => reject(new Error("IndexedDB did not answer.")), TIMEOUT_MS);
    void opening.then(resolve, reject).then(() => clearTimeout(timer));
  }).catch((error: unknown) => {
    forget();
    throw error;
  });
  return connection.opening;
}

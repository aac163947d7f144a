// The connection to IndexedDB, which is opened only when something is wanted from it. A game's page carries this file,
// so it leaves idb to wrapped-database.ts.
import { shared } from "../site/shared";

/** The one object store. A game's key in it is its slot. */
export const OBJECT_STORE = "games";
/** Some browsers never answer a request to open IndexedDB. */
const TIMEOUT_MS = 4000;

const connection = shared<{ opening?: Promise<IDBDatabase> }>("database", () => ({}));

function forget(): void {
  connection.opening = undefined;
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export function connect(): Promise<IDBDatabase> {
  connection.opening ??= new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open("wordherd", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(OBJECT_STORE);
    const timer = setTimeout(() => reject(new Error("IndexedDB did not answer.")), TIMEOUT_MS);
    void resultOf(request)
      .then((database) => {
        database.onclose = forget;
        database.onversionchange = () => {
          database.close();
          forget();
        };
        resolve(database);
      }, reject)
      .then(() => clearTimeout(timer));
  }).catch((error: unknown) => {
    forget();
    throw error;
  });
  return connection.opening;
}

export async function readArchived(slot: string): Promise<unknown> {
  return resultOf((await connect()).transaction(OBJECT_STORE).objectStore(OBJECT_STORE).get(slot));
}

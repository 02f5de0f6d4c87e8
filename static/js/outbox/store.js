// Keeps answers in IndexedDB, which works on plain HTTP too.
import { ROOT } from "../page.js";

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @type {import("./queue.js").Store} */
export const store = {
  all: () => transact("readonly", (answers) => answers.getAll()),
  add: (answer) => transact("readwrite", (answers) => answers.add(answer)),
  remove: (key) =>
    transact("readwrite", (answers) => {
      const search = answers.index("key").openCursor(key);
      search.onsuccess = () => search.result?.delete();
      return search;
    }),
};

/**
 * The request's result, once its transaction is committed.
 * @param {IDBTransactionMode} mode
 * @param {(answers: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>}
 */
async function transact(mode, ask) {
  database ??= open();
  const transaction = (await database).transaction("answers", mode);
  const request = ask(transaction.objectStore("answers"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    // Two sites under one host each have an outbox of their own.
    const request = indexedDB.open(`outbox ${ROOT}`, 1);
    // A counter gives the order, since a device's clock can go back.
    request.onupgradeneeded = () =>
      request.result
        .createObjectStore("answers", { autoIncrement: true })
        .createIndex("key", "key");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

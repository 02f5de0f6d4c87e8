// One table in IndexedDB, which works on plain HTTP too.
import { ROOT } from "./page.js";

/**
 * Returns a function that makes a request of the table, and gives its result
 * once its transaction is committed.
 * @param {string} database @param {string} name
 * @param {(made: IDBDatabase) => void} create Makes the table, the first time.
 */
export function openTable(database, name, create) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let opened;
  /**
   * @param {IDBTransactionMode} mode
   * @param {(table: IDBObjectStore) => IDBRequest} ask
   * @returns {Promise<any>}
   */
  return async (mode, ask) => {
    opened ??= open(database, create);
    const transaction = (await opened).transaction(name, mode);
    const request = ask(transaction.objectStore(name));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  };
}

/**
 * @param {string} database @param {(made: IDBDatabase) => void} create
 * @returns {Promise<IDBDatabase>}
 */
function open(database, create) {
  return new Promise((resolve, reject) => {
    // Two sites under one host each have a database of their own.
    const request = indexedDB.open(`${database} ${ROOT}`, 1);
    request.onupgradeneeded = () => create(request.result);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

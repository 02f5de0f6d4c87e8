// Keeps answers on the device.
import { openTable } from "../database.js";

// A counter gives the order, since a device's clock can go back.
const transact = openTable("outbox", "answers", (made) =>
  made
    .createObjectStore("answers", { autoIncrement: true })
    .createIndex("key", "key"),
);

/** @type {import("./queue.js").Store} */
export const store = {
  all: () => transact("readonly", (answers) => answers.getAll()),
  add: (answer) =>
    transact("readwrite", (answers) => {
      const added = answers.add(answer);
      answers.transaction.commit(); // A closing tab may run no more script.
      return added;
    }),
  remove: (keys) =>
    transact("readwrite", (answers) => {
      for (const key of keys) {
        const search = answers.index("key").openCursor(key);
        search.onsuccess = () => search.result?.delete();
      }
      return answers.count();
    }),
};

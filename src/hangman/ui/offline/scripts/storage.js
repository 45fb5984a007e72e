// The player's data folder, kept in IndexedDB. Each file is cut into blocks, and only those that
// changed are written, so a guess writes the same however long the player's lists are.
// A record's key is [file name, offset]. docs/offline.md promises this layout.

import { NAME } from "./files.js";

const BLOCK = 16 * 1024;
const STORE = "blocks";

export class Storage {
  #db = null;
  /** After the browser has closed the database on us, changed blocks alone may not be enough. */
  #mayBeCleared = false;
  /** The files as they were last stored, by name. */
  files = new Map();

  async load() {
    const blocks = (await this.#transaction("readonly")).objectStore(STORE);
    const [keys, values] = await Promise.all([blocks.getAllKeys(), blocks.getAll()].map(resultOf));
    const sizes = new Map(keys.map(([name, offset], n) => [name, offset + values[n].length]));
    this.files = new Map([...sizes].map(([name, size]) => [name, new Uint8Array(size)]));
    keys.forEach(([name, offset], n) => this.files.get(name).set(values[n], offset));
  }

  /** All of the change or none. Rejects if the browser does not take it. */
  async store(files) {
    try {
      await this.#write(files);
    } catch (error) {
      if (error?.name === "QuotaExceededError") throw error;
      // iOS closes the connection of an app in the background, and sends no close event.
      this.#disconnect();
      await this.#write(files);
    }
  }

  async #write(files) {
    let changes = [...changedBlocks(this.files, files)];
    if (!changes.length) return;
    const transaction = await this.#transaction("readwrite");
    const blocks = transaction.objectStore(STORE);
    if (this.#mayBeCleared) {
      blocks.clear();
      changes = changedBlocks(new Map(), files);
    }
    try {
      for (const [key, block] of changes) block.length ? blocks.put(block.slice(), key) : blocks.delete(key);
    } catch (error) {
      transaction.abort(); // or the blocks before the failure would be stored without the rest
      throw error;
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      transaction.commit();
    });
    this.files = files;
    this.#mayBeCleared = false;
  }

  async #transaction(mode) {
    if (!this.#db) {
      const opening = indexedDB.open(NAME, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      this.#db = await resultOf(opening);
      this.#db.onclose = () => this.#disconnect();
    }
    return this.#db.transaction(STORE, mode);
  }

  #disconnect() {
    this.#db?.close();
    this.#db = null;
    this.#mayBeCleared = true;
  }
}

function* changedBlocks(before, after) {
  const none = new Uint8Array();
  for (const name of new Set([...before.keys(), ...after.keys()])) {
    const [old, now] = [before.get(name) ?? none, after.get(name) ?? none];
    for (let offset = 0; offset < Math.max(old.length, now.length); offset += BLOCK) {
      const block = now.subarray(offset, offset + BLOCK);
      if (!isSame(old.subarray(offset, offset + BLOCK), block)) yield [[name, offset], block];
    }
  }
}

/** Every request compares the whole database, so this goes four bytes at a time where it can. */
function isSame(one, other) {
  if (one.length !== other.length) return false;
  const fits = (bytes) => bytes.length % 4 === 0 && bytes.byteOffset % 4 === 0;
  const inWords = (bytes) => new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  if (fits(one) && fits(other)) [one, other] = [inWords(one), inWords(other)];
  for (let n = 0; n < one.length; n += 1) if (one[n] !== other[n]) return false;
  return true;
}

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

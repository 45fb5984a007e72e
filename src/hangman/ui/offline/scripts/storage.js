// The player's data folder, kept in IndexedDB. Each file is cut into blocks, and only those that
// changed are written, so a guess writes the same however long the player's lists are.
// A record's key is [file name, offset]. docs/offline.md promises this layout.

import { NAME } from "./files.js";

export const BLOCK = 16 * 1024;
const STORE = "blocks";

export class Storage {
  #db = null;
  /** After the browser has closed the database on us, changed blocks alone may not be enough. */
  #mayBeCleared = false;
  /** The blocks of each file as they were last stored, by its name. */
  #stored = new Map();

  /** The content of each file as it was last stored. */
  get files() {
    const withContent = [...this.#stored].filter(([, blocks]) => blocks.length);
    return new Map(withContent.map(([name, blocks]) => [name, joined(blocks)]));
  }

  async load() {
    const blocks = (await this.#transaction("readonly")).objectStore(STORE);
    const [keys, values] = await Promise.all([blocks.getAllKeys(), blocks.getAll()].map(resultOf));
    this.#stored = new Map(keys.map(([name]) => [name, []]));
    keys.forEach(([name, offset], n) => (this.#stored.get(name)[offset / BLOCK] = values[n]));
  }

  /** `files` has the blocks of each. All of the change is stored, or this rejects and none is. */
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
    let changes = [...changedBlocks(this.#stored, files)];
    if (!changes.length) return;
    const transaction = await this.#transaction("readwrite");
    const blocks = transaction.objectStore(STORE);
    if (this.#mayBeCleared) {
      blocks.clear();
      changes = changedBlocks(new Map(), files);
    }
    try {
      for (const [key, block] of changes) block ? blocks.put(block, key) : blocks.delete(key);
    } catch (error) {
      transaction.abort(); // or the blocks before the failure would be stored without the rest
      throw error;
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      transaction.commit();
    });
    this.#stored = files;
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
  for (const name of new Set([...before.keys(), ...after.keys()])) {
    const [old, now] = [before.get(name) ?? [], after.get(name) ?? []];
    for (let n = 0; n < Math.max(old.length, now.length); n += 1) {
      if (!isSame(old[n], now[n])) yield [[name, n * BLOCK], now[n]];
    }
  }
}

function isSame(one, other) {
  if (one === other) return true;
  if (one?.length !== other?.length) return false;
  for (let n = 0; n < one.length; n += 1) if (one[n] !== other[n]) return false;
  return true;
}

function joined(blocks) {
  const content = new Uint8Array((blocks.length - 1) * BLOCK + blocks.at(-1).length);
  blocks.forEach((block, n) => content.set(block, n * BLOCK));
  return content;
}

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

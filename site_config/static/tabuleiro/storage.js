/** Browser storage that carries on in memory when it is blocked or full. */
class Store {
  /** @type {Map<string, string | null>} */
  #unsaved = new Map();
  #open;

  /** @param {() => Storage} open a function, because reading a blocked `localStorage` throws */
  constructor(open) {
    this.#open = open;
  }

  /** Whether what is set now will survive a reload. */
  get persists() {
    try {
      this.#open().setItem("tabuleiro.probe", "");
      this.#open().removeItem("tabuleiro.probe");
      return true;
    } catch {
      return false;
    }
  }

  /** The stored keys, without those held only in memory. */
  get keys() {
    try {
      return Object.keys(this.#open());
    } catch {
      return [];
    }
  }

  /**
   * For this page alone, until the key is set again.
   * @param {string} key
   * @param {string} value
   */
  keepInMemory(key, value) {
    this.#unsaved.set(key, value);
  }

  /** @param {string} key */
  get(key) {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key) ?? null;
    try {
      return this.#open().getItem(key);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string | null} value null removes it
   */
  set(key, value) {
    try {
      if (value === null) this.#open().removeItem(key);
      else this.#open().setItem(key, value);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, value);
    }
  }

  /**
   * @param {string} key
   * @returns {any} null when it is missing or damaged
   */
  getJson(key) {
    try {
      return JSON.parse(this.get(key) ?? "null");
    } catch {
      return null;
    }
  }
}

export const local = new Store(() => localStorage);
export const session = new Store(() => sessionStorage);

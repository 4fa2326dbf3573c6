/**
 * Runs `work` one at a time. However often it is asked for meanwhile, it runs once more after.
 * @param {() => Promise<unknown>} work
 */
export function latestOnly(work) {
  /** @type {Promise<void> | undefined} */
  let running;
  let isWanted = false;
  async function run() {
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      running = undefined;
    }
  }
  return () => {
    isWanted = true;
    running ??= run();
    return running;
  };
}

/** A gap between keys. */
export class Lull {
  /** False if a key came first. */
  came = Promise.resolve(true);
  /** @type {((hasCome: boolean) => void) | undefined} */
  #settle;

  /** @param {number} wait */
  restart(wait) {
    this.#settle?.(false);
    this.came = new Promise((resolve) => {
      this.#settle = resolve;
      setTimeout(resolve, wait, true);
    });
  }
}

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

// Keeps the screen from dimming while the player thinks.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/**
 * A browser may refuse, as on a low battery or plain HTTP. Play goes on all the same.
 * An embed does not ask, as the screen belongs to the page around it.
 * @param {boolean} awake
 */
export function keepAwake(awake) {
  if (awake && self === top) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

// Sends requests to a Go program, which runs as WebAssembly in a worker. program-worker.js is the other end.
import { blockedByPolicy } from "./policy.js";
import { learn, say } from "./words.js";

/**
 * @typedef {object} Wishes
 * @property {AbortSignal} [signal] withdraws the request, and stops the program if it is busy with it
 * @property {(done: number) => void} [working] follows a request that reports how much it has done
 * @property {(fraction: number, stalled: boolean) => void} [progress] follows the download, and is told 1 once the program runs
 */
/** @typedef {Wishes & {request: object | null, resolve: (answer: any) => void, reject: (error: unknown) => void}} Job */

const STALLED_MS = 6000; // with no byte for this long, the download may never finish
const GRACE_MS = 300; // a withdrawn request may end by itself in less time than a restart takes

/** @param {(name?: string) => Worker} newWorker */
export function connect(newWorker) {
  /** @type {Job[]} the program works on the first */
  const jobs = [];
  /** @type {Worker | undefined} */
  let worker;
  let download = { fraction: 0, stalled: false };
  let stallTimer = 0;

  const isRunning = () => download.fraction === 1;

  /**
   * @param {number} fraction
   * @param {boolean} [stalled]
   */
  function report(fraction, stalled = false) {
    download = { fraction, stalled };
    clearTimeout(stallTimer);
    if (!isRunning() && !stalled) stallTimer = setTimeout(() => report(fraction, true), STALLED_MS);
    for (const job of jobs) job.progress?.(fraction, stalled);
  }

  function sendNext() {
    if (isRunning() && jobs.length) worker?.postMessage(jobs[0].request);
  }

  /** @param {string} cause ends the key of a line in the catalogue's player.engine */
  function fail(cause) {
    worker?.terminate();
    worker = undefined;
    clearTimeout(stallTimer);
    for (const { reject } of jobs.splice(0)) reject(new Error(say(`player.engine.${cause}`), { cause }));
  }

  /** @param {string} [name] the worker's, which tells it how to download */
  function start(name) {
    worker?.terminate();
    const started = (worker = newWorker(name));
    report(0);
    started.onerror = async () => {
      const cause = (await blockedByPolicy()) ? "policy" : "connection";
      if (worker === started) fail(cause);
    };
    started.onmessage = ({ data }) => {
      if (worker !== started) return;
      if (data.failure) return fail(data.failure);
      if ("fraction" in data) return report(data.fraction);
      if ("done" in data) return jobs[0]?.working?.(data.done);
      if (data.words) {
        learn(data.words);
        report(1);
      } else {
        jobs.shift()?.resolve(data.answer);
      }
      sendNext();
    };
  }

  /** @param {Job} job */
  function withdraw(job) {
    const place = jobs.indexOf(job);
    job.reject(job.signal?.reason);
    job.progress = job.working = undefined;
    if (place > 0 || (place === 0 && !isRunning())) jobs.splice(place, 1);
    // Nothing can interrupt WebAssembly but the end of its worker.
    else setTimeout(() => jobs[0] === job && jobs.shift() && start(), GRACE_MS);
  }

  /**
   * Fetches the program if need be. A failure's message is fit to show, and the next call tries again.
   * @param {object | null} request
   * @param {Wishes} [wishes]
   * @returns {Promise<any>}
   */
  const ask = (request, wishes = {}) => new Promise((resolve, reject) => {
    const job = { ...wishes, request, resolve, reject };
    wishes.signal?.throwIfAborted();
    if (!worker) start();
    wishes.signal?.addEventListener("abort", () => withdraw(job));
    if (jobs.push(job) === 1) sendNext();
    wishes.progress?.(download.fraction, download.stalled);
  });

  /** Begins a stalled download again. Requests go on waiting for it. */
  const retryDownload = () => start("retry");

  return { ask, retryDownload };
}

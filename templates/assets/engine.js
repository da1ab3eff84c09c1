// Asks the Go engine, which runs as WebAssembly in a worker. cmd/internal/web/play gives its answers.
import { learn } from "./words.js";

/** @typedef {(request: object) => Promise<any>} Ask */

/** @type {Promise<Ask> | undefined} */
let started;

async function start() {
  const worker = new Worker(new URL("./engine-worker.js", import.meta.url), { type: "module" });
  /** @type {{resolve: (answer: any) => void, reject: (error: Error) => void}[]} */
  const waiting = [];
  const stop = () => {
    worker.terminate();
    started = undefined;
    for (const { reject } of waiting.splice(0)) reject(new Error("The engine has stopped"));
  };
  worker.onmessage = ({ data }) => (data ? waiting.shift()?.resolve(data) : stop());
  worker.onerror = stop;
  /** @type {Ask} */
  const send = (request) => new Promise((resolve, reject) => {
    waiting.push({ resolve, reject });
    worker.postMessage(request);
  });
  learn(await send({ words: true }));
  return send;
}

/** Fetches the engine, once. If that fails, the next call tries again. */
export const loadEngine = () => (started ??= start());

/** @type {Ask} */
export const ask = async (request) => (await loadEngine())(request);

// Runs a Go program off the main thread. It tells program.js of each {fraction} downloaded, sends {words}
// once the program runs, and then one {answer} to each message. A {failure} is the last that it sends.
import "./go-runtime.js";
import { blockedByPolicy } from "./policy.js";
/** @import { Excerpt } from "./words" */

const GZIP_MAGIC = 0x1f;
const EMPTY_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
const NEARLY = 0.99; // 1 would mean that the program runs
const scope = /** @type {any} */ (globalThis);

/**
 * The file is published compressed, as not every host compresses WebAssembly. Some then unpack it on the way.
 * @param {URL} url
 */
async function download(url) {
  // Through the cache, a retry would queue behind the stalled download.
  const response = await fetch(url, { cache: scope.name === "retry" ? "no-store" : "default" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const size = Number(response.headers.get("Content-Length")) || Infinity;
  let received = 0;
  const counter = new TransformStream({ transform(chunk, next) {
    postMessage({ fraction: Math.min(NEARLY, (received += chunk.length) / size) });
    next.enqueue(chunk);
  } });
  const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  if (new Uint8Array(bytes)[0] !== GZIP_MAGIC) return bytes;
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {URL} url of the program
 * @param {Excerpt} words the lines of the catalogue that its answers name
 */
export async function serve(url, words) {
  let failure = "browser";
  try {
    await WebAssembly.compile(EMPTY_MODULE); // where WebAssembly is forbidden, the download would be wasted
    failure = "connection";
    const go = new scope.Go();
    go.env = { GOGC: "400" }; // collect garbage at 16 MB, not 4: one collection takes longer than most hints
    go.run((await WebAssembly.instantiate(await download(url), go.importObject)).instance);
    postMessage({ words });
  } catch {
    postMessage({ failure: (await blockedByPolicy()) ? "policy" : failure });
  }
}

onmessage = ({ data }) => {
  try {
    postMessage({ answer: data && JSON.parse(scope.answer(JSON.stringify(data))) });
  } catch {
    postMessage({ failure: "stopped" });
  }
};

/** Go may call this during a long request. */
scope.report = (/** @type {number} */ done) => postMessage({ done });

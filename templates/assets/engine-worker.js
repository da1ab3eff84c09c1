// Runs the Go engine off the main thread. Each message gets one answer, or null if the engine has failed.
import words from "./catalogue-steps.js";
import "./go-runtime.js";

const GZIP_MAGIC = 0x1f;
const scope = /** @type {any} */ (globalThis);

/** The file is published compressed, as not every host compresses WebAssembly. Some then unpack it on the way. */
async function download() {
  const response = await fetch(new URL("./engine.wasm.gz", import.meta.url));
  if (!response.ok) throw new Error(`The engine could not be fetched: ${response.status}`);
  const bytes = await response.arrayBuffer();
  if (new Uint8Array(bytes)[0] !== GZIP_MAGIC) return bytes;
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

const ready = download().then(async (bytes) => {
  const go = new scope.Go();
  go.env = { GOGC: "400" }; // collect at 16 MB, not 4: a collection takes longer than most hints
  go.run((await WebAssembly.instantiate(bytes, go.importObject)).instance);
});

// The words of steps come this way too, so that a page loads them only with the engine.
onmessage = ({ data }) => ready.then(() => (data.words ? words : JSON.parse(scope.answer(JSON.stringify(data))))).catch(() => null).then((answer) => postMessage(answer));

// Runs the Go engine. The steps' sentences come this way too, so that a page loads them only with the engine.
import words from "./catalogue-steps.js";
import { serve } from "./program-worker.js";

serve(new URL("./engine.wasm.gz", import.meta.url), words);

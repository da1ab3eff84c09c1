// Runs the Go code that makes packs, for make.js.
import { serve } from "./program-worker.js";

serve(new URL("./press.wasm.gz", import.meta.url), { locale: "", lines: {} });

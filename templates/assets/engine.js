// Asks the Go engine for hints, and to open puzzles. cmd/internal/web/play gives its answers.
import { connect } from "./program.js";

export const { ask, retryDownload } = connect((name) => new Worker(new URL("./engine-worker.js", import.meta.url), { type: "module", name }));

export const loadEngine = () => ask(null);

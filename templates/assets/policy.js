// Tells a request that the site's Content-Security-Policy forbade from one that the network lost. Both fail alike.

const REPORT_MS = 100; // the browser may report the violation just after the failure

let blocked = false;

addEventListener("securitypolicyviolation", ({ disposition, blockedURI }) => {
  blocked ||= disposition === "enforce" && /worker|wasm/.test(blockedURI);
});

/** @returns {Promise<boolean>} whether the policy has kept this page or worker from a worker or from WebAssembly */
export const blockedByPolicy = () => new Promise((resolve) => setTimeout(() => resolve(blocked), REPORT_MS));

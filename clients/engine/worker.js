// Runs the service under Pyodide, away from the page's thread. `make dist` puts the other files beside this one.

/** @import { Call, Cause, Report } from "../js/api/engine.js" */

const RUNTIME = "pyodide.asm.wasm";
const DOWNLOADS = ["lock.bin", "glue.bin", "runtime.bin", "stdlib.bin", "service.bin"];
const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/** @type {(report: Report) => void} */
const report = (message) => postMessage(message);

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;

/** @type {Cause} */
let ifItFails = "blocked";
try {
  await WebAssembly.compile(EMPTY_WASM);
  ifItFails = "download";
  const [files, { loadPyodide }] = await Promise.all([downloadAll(), import(beside("pyodide.js"))]);
  ifItFails = "crashed";
  serve(await startPython(files, loadPyodide));
  report({ type: "ready" });
} catch (error) {
  console.error(error);
  report({ type: "failed", cause: ifItFails });
}

/** The files are gzipped by the build, since a static host may not compress them. */
async function downloadAll() {
  const responses = await Promise.all(DOWNLOADS.map((name) => fetch(beside(name))));
  const total = responses.reduce((sum, { headers }) => sum + Number(headers.get("Content-Length")), 0);
  let loaded = 0;
  return Promise.all(
    responses.map(({ ok, status, url, body }) => {
      if (!ok || !body) throw new Error(`${url} gave HTTP ${status}.`);
      const counter = new TransformStream({
        transform(chunk, next) {
          loaded += chunk.byteLength;
          report({ type: "progress", fraction: total ? Math.min(loaded / total, 1) : undefined });
          next.enqueue(chunk);
        },
      });
      return new Response(
        body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")),
      ).arrayBuffer();
    }),
  );
}

/**
 * @param {ArrayBuffer[]} files In the order of DOWNLOADS.
 * @param {typeof import("pyodide").loadPyodide} loadPyodide
 */
async function startPython([lock, glue, runtime, stdlib, service], loadPyodide) {
  const glueAddress = URL.createObjectURL(new Blob([glue], { type: "text/javascript" }));
  // Pyodide fetches its runtime and its standard library by name. It gets those that are already here.
  globalThis.fetch = async (url) =>
    new Response(String(url).endsWith(RUNTIME) ? runtime : stdlib, {
      headers: { "Content-Type": "application/wasm" },
    });
  const python = await loadPyodide({
    indexURL: beside("."),
    createPyodideModule: (await import(glueAddress)).default,
    lockFileContents: new TextDecoder().decode(lock),
  });
  python.unpackArchive(service, "zip", { extractDir: "/service" });
  return python.runPython(`
import sys
sys.path.insert(0, "/service")
from answer import answer
from pyodide.ffi import to_js
lambda method, target, body: to_js(answer(method, target, body.to_bytes()))`);
}

/** @param {(method: string, target: string, body: Uint8Array) => [number, string]} answer */
function serve(answer) {
  addEventListener(
    "message",
    async (/** @type {MessageEvent<Call>} */ { data: { id, method, target, body } }) => {
      try {
        const [status, text] = answer(method, target, new Uint8Array(await new Response(body).arrayBuffer()));
        report({ type: "answer", id, status, text });
      } catch (error) {
        console.error(error);
        report({ type: "failed", cause: "crashed" });
      }
    },
  );
}

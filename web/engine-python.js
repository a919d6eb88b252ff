// In a worker: start Pyodide with the engine in it.

import { inflated, unpack } from "./archive.js";
import { addressOf, download } from "./downloads.js";

export async function loadEnginePython(onProgress, options = {}) {
  const responses = download(["pyodide.asm.wasm", "library.zip", "engine.bin", "pyodide-lock.json"], onProgress);
  const engine = responses.get(addressOf("engine.bin")).then(inflated);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(addressOf("pyodide.js")),
    import(addressOf("pyodide.asm.js")),
  ]);

  // Pyodide reports neither its progress nor a failed download, so its `fetch` gets the downloads that we watch.
  const browserFetch = fetch;
  globalThis.fetch = (address) => responses.get(String(address));
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: new URL(".", addressOf("pyodide.js")).href,
    stdLibURL: addressOf("library.zip"),
    ...options,
  });
  globalThis.fetch = browserFetch;

  unpack(pyodide.FS, await engine);
  return pyodide;
}

// The runtimes' files, and downloads of them that can be watched.

import { runtimeFiles } from "./runtime-files.js"; // Made by the build: each file's path and size.

export const addressOf = (name) => new URL(runtimeFiles[name].path, import.meta.url).href;

export async function fetched(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address}: HTTP status ${response.status}`);
  return response;
}

// Start them all, and give a promise of each response by its address. A failure is reported as an uncaught error.
export function download(names, onProgress) {
  // Content-Length would not do: it counts compressed bytes, and a stream gives them uncompressed.
  const total = names.reduce((sum, name) => sum + runtimeFiles[name].size, 0);
  let received = 0;

  async function watched(name) {
    const response = await fetched(addressOf(name), { priority: "low" }); // The page's own files come first.
    let missing = runtimeFiles[name].size;
    const counter = {
      transform(chunk, stream) {
        missing -= chunk.length;
        onProgress((received += chunk.length) / total);
        stream.enqueue(chunk);
      },
      flush() {
        if (missing) throw new Error(`${name}: the host sent some other file`);
      },
    };
    // With no limit on the queue, a file keeps arriving although nothing reads it yet.
    const { readable, writable } = new TransformStream(counter, {}, { highWaterMark: Infinity });
    response.body.pipeTo(writable).catch(reportError);
    // WebAssembly insists on this type, and not every host sends it. Nothing looks at the type of the other files.
    return new Response(readable, { headers: { "Content-Type": "application/wasm" } });
  }

  const responses = new Map(names.map((name) => [addressOf(name), watched(name)]));
  Promise.all(responses.values()).catch(reportError);
  return responses;
}

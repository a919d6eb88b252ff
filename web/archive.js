// The build's `.bin` files, which tools/site/archive.py makes.

// The build compresses them itself, since hosts compress only the types that they know.
export const inflated = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();

// Into the working folder. Each folder is made once and no file is copied, which is far quicker than `writeFile`.
export function unpack(FS, archive) {
  const bytes = new Uint8Array(archive);
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  const folders = new Set(index.map(([path]) => path.slice(0, path.lastIndexOf("/") + 1)));
  [...folders].filter(Boolean).sort().forEach((folder) => FS.mkdir(folder));
  for (const [path, size] of index) {
    FS.createDataFile(FS.cwd(), path, bytes.subarray(start, (start += size)), true, false, true);
  }
}

// Start PyScript, which runs app/main.py in MicroPython.

import { inflated, unpack } from "./archive.js";
import { addressOf, fetched } from "./downloads.js";

// PyScript opens a database as it loads, and raises an error where storage is blocked. The game never uses it.
async function importWithoutDatabase(address) {
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB") ?? { value: undefined };
  Object.defineProperty(globalThis, "indexedDB", { value: { open: () => ({}) }, configurable: true });
  const module = await import(address);
  Object.defineProperty(globalThis, "indexedDB", real);
  return module;
}

export const downloadBytecode = () => fetched(new URL("page.bin", import.meta.url)).then(inflated);

export async function startPagePython(bytecode) {
  const { hooks } = await importWithoutDatabase(addressOf("core.js"));
  hooks.worker.onBeforeRunAsync.clear(); // It would need 'unsafe-eval', and serves only PyScript's own workers.
  hooks.main.onReady.add(async ({ interpreter }) => {
    unpack(interpreter.FS, await bytecode);
    await pageLanguage.ready;
  });
}

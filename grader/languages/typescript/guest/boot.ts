// What Node is started with: it reads the guest's program and its bytecode from stdin, and runs it.

import { readSync } from "node:fs";
import { Script } from "node:vm";

const [source, cachedData] = process.argv.slice(-2).map((size) => {
  const bytes = Buffer.allocUnsafe(Number(size));
  for (let filled = 0; filled < bytes.length;) {
    filled += readSync(0, bytes, filled, bytes.length - filled, null) || process.exit();
  }
  return bytes;
});
(new Script(source.toString(), { cachedData }).runInThisContext() as (load: unknown) => void)(require);

// Given to Node on its command line: reads the guest's program from stdin, and runs it.

import { readSync } from "node:fs";
import { compileFunction } from "node:vm";

const source = Buffer.allocUnsafe(Number(process.argv[1]));
for (let filled = 0; filled < source.length;) {
  filled += readSync(0, source, filled, source.length - filled, null) || process.exit();
}
(compileFunction(source.toString(), ["require"]) as (load: unknown) => void)(require);

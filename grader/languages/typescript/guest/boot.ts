// The script that Node starts with. It reads the guest's program from stdin, and runs it.

import { readSync } from "node:fs";
import { compileFunction } from "node:vm";

const source = Buffer.alloc(Number(process.argv.at(-1)));
let filled = 0;
while (filled < source.length) {
  const size = readSync(0, source, filled, source.length - filled, null);
  if (size === 0) process.exit();
  filled += size;
}
const run = compileFunction(source.toString(), ["require"]) as (load: NodeJS.Require) => void;
run(require);

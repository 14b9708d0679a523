// The program that runs in a guest. It is bundled into one file, the only one that it may read.

import type { Request } from "../../../sandbox/protocol";
import { readLine } from "./channel";
import { Server } from "./server";

const exit = process.exit.bind(process);

const install = JSON.parse(readLine() ?? exit()) as Extract<Request, { op: "install" }>;
new Server(install, () => exit()).answerAndServe({ outcome: "returned" });

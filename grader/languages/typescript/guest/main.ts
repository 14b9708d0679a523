// The program that runs in a guest.

import type { Request } from "../../../sandbox/protocol";
import { readLine } from "./channel";
import { lockDown } from "./lockdown";
import { Server } from "./server";

// process.exit would first run handlers, which a student might have planted.
const quit = (Reflect.get(process, "reallyExit") as (status: number) => never).bind(process, 0);
lockDown();

const install = JSON.parse(readLine() ?? quit()) as Extract<Request, { op: "install" }>;
new Server(install, quit).answerAndServe({ outcome: "returned" });

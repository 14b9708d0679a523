// The guest's entry point. Each of its folders imports only from those listed after it:
//
//   server/   reads the judge's requests, runs them, and reports what happened
//   suite/    serves a run of Jest tests
//   modules/  loads the student's files, and finds the required functions and classes in them
//   shims/    our versions of Node's globals and libraries
//   realm/    the context that student code runs in, with its clock, event loop, input and files

import { readLine, type RequestOf } from "./server/channel";
import { lockDown } from "./server/lockdown";
import { Server } from "./server/server";

lockDown();
const install = JSON.parse(readLine()) as RequestOf<"install">;
new Server(install).start();

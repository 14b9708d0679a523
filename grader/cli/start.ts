#!/usr/bin/env node
// What `grade` starts: main.ts, from its bytecode.

import { preload } from "../common/bytecode";

preload("command");

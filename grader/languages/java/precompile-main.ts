// Run by the build, so that a run need not compile our own Java classes.

import { precompileJava } from "./precompiled";

precompileJava();

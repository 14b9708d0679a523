// Node runs this before a worker's own bundle, so that every later `require` gets TypeScript from its bytecode.

import { preloadTypeScript } from "../languages/typescript/precompiled";

preloadTypeScript();

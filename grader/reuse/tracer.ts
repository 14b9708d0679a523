// A worker or a thread imports this before anything else.

import { ReadTracer } from "./traced-reads";

export const tracer = new ReadTracer();

// The one test file of a worker's Jest run, so that the specs are compiled and loaded only once.

import { CLASS_RUN, type ClassRun } from "./class-run";

const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

const run = Reflect.get(globalThis, CLASS_RUN) as ClassRun;
const checks = run.loadSpecs((file) => jest.requireActual(file));

describe("the reference", () => {
  for (const { id } of checks) test(id, () => run.examineReference(id));
});

// One test for them all: several students are examined at once, and Jest keeps a record of every test.
test("the class", () => run.serveClass(), LONGEST_TIMEOUT_MS);

// The one test file of a worker's Jest run. Submissions are the outer loop, so that one guest serves all of
// a student's checks, and the specs are compiled and loaded only once.

import { CLASS_RUN, type ClassRun } from "./class-run";

const run = Reflect.get(globalThis, CLASS_RUN) as ClassRun;
const checks = run.loadSpecs((file) => jest.requireActual(file));

for (let turn = 0; turn <= run.turns; turn++) {
  describe(turn === 0 ? "the reference" : `submission ${turn}`, () => {
    beforeAll(() => run.beginTurn());
    for (const { id } of checks) test(id, () => run.examineCheck(id));
    afterAll(() => run.endTurn());
  });
}

import path from "node:path";
import { GRADE, start } from "../testing/command";
import { testNeeding } from "../testing/needs";
import { FULL_MARKS, numbers } from "../testing/numbers";
import { COURSE, folderWith } from "../testing/workspace";

const OTHER_NODE = process.env.PLUMBLINE_TEST_OTHER_NODE;
const testWithOtherNode = testNeeding(
  "another build of Node, in PLUMBLINE_TEST_OTHER_NODE",
  Boolean(OTHER_NODE),
);

testWithOtherNode("a build runs on a Node other than the one that made it", async () => {
  const submission = path.join(folderWith({ "Numbers.ts": numbers() }), "Numbers.ts");
  const { code, stdout } = await start(OTHER_NODE!, [GRADE, submission, "--assignment", COURSE]).ended;
  expect(code).toBe(0);
  expect(stdout).toContain(`Score: ${FULL_MARKS} of ${FULL_MARKS}`);
});

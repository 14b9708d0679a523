import { chmodSync, symlinkSync } from "node:fs";
import path from "node:path";
import { findJava } from "../languages/java/jdk";
import { findPython } from "../languages/python/compiler";
import { grade } from "../testing/command";
import { testWithJdk } from "../testing/jdk";
import { testOnUnix } from "../testing/needs";
import { folderWith } from "../testing/workspace";

testOnUnix("doctor says what is missing, and how to get it", async () => {
  const bin = folderWith();
  symlinkSync(process.execPath, path.join(bin, "node"));
  const { code, stdout } = await grade(["doctor"], { env: { PATH: bin, JAVA_HOME: undefined } });
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(
      /✓ Node \d+.*\n✗ .*needs a JDK.*adoptium.*\n✗ .*needs Python 3\.10.*\n. The sandbox is at the/,
    ),
  ]);
});

testOnUnix("a Python that does not start in the sandbox is not ticked", async () => {
  const bin = folderWith({
    python3: `#!/bin/sh
      case "$*" in *compiler.py) exec '${findPython()}' "$@";; -I*) echo "$0";; *) exit 9;; esac`,
  });
  chmodSync(path.join(bin, "python3"), 0o755);
  const { stdout } = await grade(["doctor"], { env: { PATH: bin + path.delimiter + process.env.PATH } });
  expect(stdout).toMatch(/✗ Python 3.* does not start in the sandbox/);
});

(process.platform === "win32" ? testOnUnix : testWithJdk)(
  "a JDK behind a shim that needs our environment is found",
  async () => {
    const shim = '#!/bin/sh\nexec "${REAL_JAVA:?}" "$@"\n';
    const bin = path.join(folderWith({ "shims/java": shim, "shims/javac": shim }), "shims");
    for (const name of ["java", "javac"]) chmodSync(path.join(bin, name), 0o755);
    const env = {
      PATH: bin + path.delimiter + process.env.PATH,
      JAVA_HOME: undefined,
      REAL_JAVA: findJava(),
    };
    expect((await grade(["doctor"], { env })).stdout).toMatch(/✓ JDK \d+, for Java/);
  },
);

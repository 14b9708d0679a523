import path from "node:path";
import { execaSync } from "execa";
import { type PlainRuntime, testAgainst } from "../../testing/differential";
import { ON_JDK_25 } from "../../testing/jdk";
import { ROOT } from "../../testing/workspace";
import { findJava } from "./jdk";

const COMPILE_EACH = path.join(ROOT, "fixtures/tests/conformance/programs/CompileEach.java");
const AS_TYPED = path.join(ROOT, "fixtures/tests/conformance/programs/AsTyped.java");
/** Less work for the JIT compiler, which no program can see. */
const QUICK_START = "-XX:TieredStopAtLevel=1";

function plainJava(java: string): Omit<PlainRuntime, "folder"> {
  return {
    prepare(root, names) {
      execaSync(java, [
        QUICK_START,
        COMPILE_EACH,
        ...names.map((name) => path.join(root, name, "Main.java")),
      ]);
    },
    command(name) {
      const main = name.startsWith("several-") ? `'${AS_TYPED}'` : "Main";
      return `'${java}' ${QUICK_START} -Duser.language=en -Duser.country=US --class-path . ${main} "$@"`;
    },
    // Our messages give the class's simple name.
    uncaughtIn: (stderr) => /^Exception in thread "main" (?:[\w.]+[.$])?(.*)/m.exec(stderr)?.[1],
  };
}

/** The usual `java`, if it has the records and switches that the programs use. */
function java17OrNewer(): string | undefined {
  try {
    const version = execaSync(findJava(), ["--version"]).stdout;
    return Number(/\d+/.exec(version)) >= 17 ? findJava() : undefined;
  } catch {
    return undefined;
  }
}

describe("on the usual JDK", () => {
  const java = java17OrNewer();
  testAgainst({ ...plainJava(java ?? ""), folder: "java", needs: ["JDK 17 or newer", java !== undefined] });
});

describe.each(["java", "java-25"])("on JDK 25, %s", (folder) => {
  const home = ON_JDK_25.JAVA_HOME ?? "";
  testAgainst({
    ...plainJava(path.join(home, "bin/java")),
    folder,
    env: ON_JDK_25,
    needs: ["JDK 25, with its home in PLUMBLINE_TEST_JDK25", home !== ""],
  });
});

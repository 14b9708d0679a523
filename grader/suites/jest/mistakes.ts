// The wording of a failed test.

import { stripVTControlCharacters } from "node:util";
import { cut, splitLines } from "../../common/words";
import { mistakeWhileRunning } from "../../failures/explain";
import { builtInHint } from "../../failures/hints";
import { Mistake } from "../../failures/mistake";
import { type Bundle, framesIn, SCRIPT_PREFIX } from "../../languages/typescript/bundle";
import type { Observed, Session } from "../../runner/session";
import { type Scene, withScene } from "../scene";
import type { TestFailure } from "./messages";

const MAX_DIFF_LINES = 50;
/** Jest's `toThrow` ends its message with the source and the stack of the error. */
const JEST_STACK = /\n+ +(>? *\d+ \||at )[^]*/;
/** Such as "(0 , _bob.hey) is not a function". */
const NOT_A_FUNCTION = /^TypeError: (?:\(0 , )?(?:\S*\.)?([\w$]+)\)? is not a (function|constructor)/;

export function mistakeOfFailure(
  failure: TestFailure,
  printed: string,
  file: string,
  session: Session,
): Mistake {
  return withScene(describe(failure, session).with({ evidence: { printed } }), failure, file);
}

/** For a test that ended the guest, for example at a time limit. */
export function mistakeOfEnding(
  observed: Observed,
  scene: Scene | undefined,
  file: string,
  session: Session,
): Mistake {
  return withScene(
    mistakeWhileRunning(observed, { text: "Your code" }, session),
    scene ?? { calls: [] },
    file,
  );
}

function describe({ cause, message, stack }: TestFailure, session: Session): Mistake {
  const text = stripVTControlCharacters(message);
  const frames = framesIn(stack + text, session.program.code as Bundle);
  switch (cause) {
    case "student-threw":
      return mistakeWhileRunning(
        { outcome: "threw", error: text, kinds: [], frames },
        { text: "Your code" },
        session,
      );
    case "timeout":
      return new Mistake("The test waited for a promise or a callback of yours, which never came.");
    case "assertion": {
      const lines = splitLines(text.replace(JEST_STACK, "").trimEnd()).filter(
        (line) => !line.includes(SCRIPT_PREFIX),
      );
      const shown = lines.length > MAX_DIFF_LINES ? [...lines.slice(0, MAX_DIFF_LINES), "…"] : lines;
      const location = frames.map((frame) => session.program.locate(frame)).find(Boolean);
      return new Mistake(cut(shown.join("\n"), 2500), { evidence: { location } });
    }
    case "error": {
      const [, name, kind] = NOT_A_FUNCTION.exec(text) ?? [];
      const required = session.assignment.signatures.find((each) => each.name === name);
      if (required?.kind === "instance")
        return new Mistake(`The test needs ${required.module} to have a method named ${name}.`);
      const isCompiledImport = /^TypeError: (\(0 , )?(_\w+|\w+_\d+)\.[\w$]+\)? is/.test(text);
      const isExport =
        isCompiledImport ||
        (required &&
          (required.kind === "constructor" || session.assignment.modules.includes(required.module)));
      if (!isExport)
        return new Mistake(`The test could not go on: ${cut(text.replace(/^Error: /, ""), 500)}`);
      const what = `${kind === "function" ? "function" : "class"} ${name === "default" ? "as the default" : `named ${name}`}`;
      return new Mistake(`The test needs your module to export a ${what}.`, {
        advice: { hint: builtInHint("not-exported") },
      });
    }
  }
}

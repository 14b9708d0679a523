import { engines, version } from "../../package.json";
import type { Language } from "../languages/language";
import { LANGUAGES } from "../languages/registry";
import { confinementFor } from "../languages/confinement";
import { printable } from "../reports/printable";
import { indented, styleFor, wrap } from "../reports/style";
import { Rejection } from "../results/rejection";
import type { Confinement } from "../sandbox/confine";
import { startError } from "../sandbox/probe";
import { usageOf } from "../sandbox/usage";
import { EXIT } from "./exit-codes";
import { printLines } from "./print";

type Finding = [isPresent: boolean, text: string];

const LEVELS = {
  os: "Student code cannot reach your files, your processes or the network.",
  user: "Student code that breaks out of its runtime can reach the network, and files that everybody can read.",
  runtime:
    "It stops accidents but not hostile code, and a class's Python is graded only with --isolation runtime.",
};

/** `grade doctor`: what this machine has and lacks. It lacks nothing that every course needs, so the exit code is 0. */
export async function doctor(): Promise<number> {
  const { confinement, shortfall } = await confinementFor("auto");
  const findings: Finding[] = [
    ...(await Promise.all(LANGUAGES.map((language) => runtimeFinding(language, confinement)))),
    [
      !shortfall,
      `The sandbox is at the ${confinement.level} level. ${LEVELS[confinement.level]} ${shortfall ?? ""}`.trim(),
    ],
  ];
  if (!(await usageOf(process.pid)))
    findings.push([
      false,
      "A program's processor time and memory cannot be read, so its limits are elapsed time and the size of its heap. On Windows, that reading needs PowerShell.",
    ]);

  const style = styleFor(process.stdout);
  const { green, yellow } = style.colours;
  printLines(process.stdout, [
    `Plumbline ${version}, which needs Node ${engines.node}, on ${process.platform} ${process.arch}`,
    ...findings.flatMap(([isPresent, text]) =>
      wrap(printable(text), indented(style, 2)).map(
        (line, index) => `${index > 0 ? " " : isPresent ? green("✓") : yellow("✗")} ${line}`,
      ),
    ),
  ]);
  return EXIT.ok;
}

async function runtimeFinding(language: Language, confinement: Confinement): Promise<Finding> {
  try {
    const runtime = await language.describeRuntime();
    const error = language.probe && (await startError(confinement, await language.probe()));
    if (!error) return [true, runtime];
    const advice = confinement.level === "user" ? " At this level, every user must be able to run it." : "";
    return [false, `${runtime} does not start in the sandbox (${error}).${advice}`];
  } catch (error) {
    if (error instanceof Rejection) return [false, error.message];
    throw error;
  }
}

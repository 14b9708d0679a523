import { EDITOR_TYPES_NAME } from "../../assignment/assignment";
import { MAIN } from "../../types/signature";
import type { LeftOut, Plan, PlannedCheck } from "./plan";

const MAX_LINE_LENGTH = 110;

const PRECONDITIONS = `// Each check generates calls, and compares the student's results with the reference's. A call on which the
// reference crashes or never ends is not used.
//
// If your handout rules out some arguments, state that in the check's options:
//   for a function   precondition: ({ low, high }) => low <= high,
//   or               given: { count: fc.integer({ min: 1, max: 20 }) },
//   for a class      given: { get: { index: fc.nat(5) } }, except: ["toString"],
// If a function must leave its arguments as they are, add compares: ["returned", "arguments"].`;

export function specFor({ checks, leftOut }: Plan): string {
  const ids = new Set<string>();
  const parts = [
    `import { checksFor, fc } from "plumbline";\nimport type Signatures from "./${EDITOR_TYPES_NAME.replace(".d.ts", "")}";`,
    "const check = checksFor<Signatures>();",
    PRECONDITIONS,
    ...checks.map((check) => sourceOf(check, uniqueId(check.name, ids))),
    ...(leftOut.length > 0 ? [describeLeftOut(leftOut)] : []),
  ];
  return `${parts.join("\n\n")}\n`;
}

function uniqueId(name: string, taken: Set<string>): string {
  const stem =
    name
      .replaceAll("[]", "s")
      .replace(/[^\w.]+/g, "-")
      .replace(/^[-.]|-$/g, "") || "check";
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  taken.add(id);
  return id;
}

function sourceOf({ name, options }: PlannedCheck, id: string): string {
  const head = `check(${JSON.stringify(id)}, ${JSON.stringify(`${name} agrees with the reference`)}, {`;
  const oneLine = `${head} points: 1, ${options.join(" ").replace(/,$/, "")} });`;
  if (options.length === 1 && oneLine.length <= MAX_LINE_LENGTH) return oneLine;
  return [head, ...["points: 1,", ...options].map((line) => `  ${line}`), "});"].join("\n");
}

function describeLeftOut(leftOut: LeftOut[]): string {
  const hasProgram = leftOut.some(({ signature }) => signature.name === MAIN);
  return [
    "These have no check yet. Write one with `given`, a `rule` or a body.",
    ...leftOut.map(({ signature, reason }) => `  ${signature.key}: ${reason}.`),
    ...(hasProgram
      ? ['For a program: { points: 1, calls: "main", edgeCases: [{ args: ["10"], input: ["3", "4"] }] }']
      : []),
  ]
    .map((line) => `// ${line}`)
    .join("\n");
}

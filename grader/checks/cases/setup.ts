// Cases that have more than arguments: standard input, files and the first random numbers.

import type { Assignment } from "../../assignment/assignment";
import type { Call } from "../../failures/call";
import { MAX_FILES, type CaseSetup } from "../../sandbox/protocol";
import { MAIN, type Signature } from "../../types/signature";
import type { Method, CaseWithSetup, Text } from "../api";
import { prepareCall } from "../calls";

const FIELDS: readonly (keyof CaseWithSetup<Method>)[] = ["args", "input", "files", "random"];
/** A relative path with forward slashes, and no "." or ".." in it. */
const FILE_NAME = /^(?!.*(^|\/)\.\.?(\/|$))[^/\\:]+(\/[^/\\:]+)*$/;

/** An invalid case is the spec's fault, so it throws an ordinary Error rather than a Mistake. */
export function prepareWithSetup(
  signature: Signature,
  given: CaseWithSetup<Method>,
  assignment: Assignment,
): Call {
  const unknown = Object.keys(given).find((key) => !(FIELDS as readonly string[]).includes(key));
  if (unknown) throw new Error(`a case has no \`${unknown}\`, only ${FIELDS.join(", ")}`);
  const { args = [] } = given;
  const setup = setupOf(given, assignment);
  if (signature.name !== MAIN) return { ...prepareCall(signature, args), setup };
  if (!Array.isArray(args) || !args.every((word) => typeof word === "string"))
    throw new Error("the `args` of main are its command line: a list of strings");
  const call = prepareCall(signature, signature.parameters.length > 0 ? [args] : []);
  return { ...call, setup: { ...setup, commandLine: args } };
}

export function setupOf(
  { input = "", files = {}, random = [] }: CaseWithSetup<Method>,
  { fileAccess, limits }: Assignment,
): CaseSetup {
  const setup: CaseSetup = {
    // Typed input always ends with a newline.
    input: textOf(input).replace(/[^\n]$/, "$&\n"),
    files: Object.entries(files).map(([name, text]) => [name, textOf(text)]),
    random: [...random],
  };

  if (setup.files.length > 0 && !fileAccess)
    throw new Error('a case has `files`, so the manifest needs "fileAccess": true');
  const misnamed = setup.files.find(([name]) => !FILE_NAME.test(name));
  if (misnamed) throw new Error(`"${misnamed[0]}" is not a file's name, such as "data/in.txt"`);
  const bytes = setup.files.reduce((sum, [, text]) => sum + Buffer.byteLength(text), 0);
  if (setup.files.length > MAX_FILES || bytes > limits.outputKB * 1024)
    throw new Error(`a case may have ${MAX_FILES} files, and ${limits.outputKB} KB (outputKB) in all`);
  if (!random.every((number) => number >= 0 && number < 1))
    throw new Error("`random` takes numbers from 0 up to, but not, 1");
  return setup;
}

function textOf(text: Text): string {
  if (typeof text === "string") return text;
  if (!Array.isArray(text)) throw new Error("`input` and each file are a string, or a list of lines");
  return text.map((line) => `${line}\n`).join("");
}

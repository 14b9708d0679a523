import type { Assignment } from "../../assignment/assignment";
import { MATCHING, type Spacing, type TextOptions } from "../../compare/match-text";
import type { Call } from "../../failures/call";
import { isCollection, isScalar } from "../../types/value-type";
import type { Aspect, CaseOptions, Method } from "../api";
import { validateThrows } from "../exceptions";

/** What a check compares, and how closely. */
export interface CompareOptions extends TextOptions {
  aspects: readonly Aspect[];
  mixAnswers?: boolean;
  anyOrder?: boolean;
  /** Whether to compare how it calls the callbacks that return nothing. */
  callbacks?: boolean;
}

const ASPECTS: readonly Aspect[] = ["returned", "arguments", "printed", "files"];
const SPACINGS: readonly Spacing[] = ["exact", "lines", "words"];

/** Fills in the defaults, which depend on whether the cases run a whole program, and rejects invalid options. */
export function compareOptionsOf(
  { signature, setup }: Call,
  options: CaseOptions<Method>,
  { fileAccess }: Assignment,
): CompareOptions {
  const { name, returns, parameters } = signature;
  const isProgram = setup?.commandLine !== undefined;
  const ofMethod = returns.kind === "void" ? "arguments" : "returned";
  const { compares = isProgram ? "printed" : ofMethod, spacing = isProgram ? "lines" : "exact" } = options;
  const { rule, throws, tolerance } = options;
  const aspects = [compares].flat();

  if (aspects.length === 0 || !aspects.every((aspect) => ASPECTS.includes(aspect)))
    throw new Error(`\`compares\` takes ${quoted(ASPECTS)} or a list of them`);
  if (!SPACINGS.includes(spacing)) throw new Error(`\`spacing\` takes one of ${quoted(SPACINGS)}`);
  const writesText =
    aspects.includes("printed") ||
    aspects.includes("files") ||
    parameters.some(({ type }) => isScalar(type, "PrintStream"));
  const forText = MATCHING.find((option) => options[option]);
  if (forText && !writesText)
    throw new Error(`\`${forText}\` is only for what is "printed", and for "files"`);
  if (aspects.includes("files") && !(setup && fileAccess))
    throw new Error(
      'comparing "files" needs cases such as { args, files }, and "fileAccess": true in the manifest',
    );
  if (tolerance !== undefined && !(Number.isFinite(tolerance) && tolerance >= 0))
    throw new Error("`tolerance` takes a number, 0 or more");
  if (throws !== undefined) validateThrows(throws);
  if (throws && rule)
    throw new Error("`throws` compares with the reference, so it cannot be combined with a `rule`");

  const callbacks = parameters.some(({ type }) => type.kind === "function" && type.returns.kind === "void");
  const canDiffer = {
    returned: returns.kind !== "void",
    arguments:
      !isProgram && parameters.some(({ type }) => isCollection(type) || isScalar(type, "PrintStream")),
    printed: true,
    files: true,
  };
  if (!rule && !throws && !callbacks && !aspects.some((aspect) => canDiffer[aspect]))
    throw new Error(
      `comparing "${aspects[0]}" of ${name} would pass anything. Did you mean \`compares: "printed"\`?`,
    );
  return { ...options, aspects, callbacks, spacing };
}

function quoted(words: readonly string[]): string {
  return words.map((word) => `"${word}"`).join(", ");
}

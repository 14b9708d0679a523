// Tries a function of the reference on generated cases, to decide what its check can fairly compare.

import { screen } from "../../checks/answers/screen";
import { Accident } from "../../checks/answers/solution-answer";
import type { Aspect } from "../../checks/api";
import type { Answer } from "../../checks/calls";
import { casesFor } from "../../checks/cases/generate";
import { behaviourOf } from "../../checks/sequences/queries";
import { changesArguments } from "../../checks/sequences/judge";
import { isCount } from "../../checks/sequences/values";
import { listOf } from "../../common/words";
import type { Call } from "../../failures/call";
import { sourceOf } from "../../feedback/source";
import { codeOf } from "../../languages/code-of";
import type { ProgramRunner } from "../../runner/program-runner";
import { argumentsFor, cannotGenerate } from "../../types/generators";
import { hasOverflowed, someNumber } from "../../types/overflow";
import { MAIN, type Signature } from "../../types/signature";
import { elementType, formatType, isNumber, isScalar, UNTYPED } from "../../types/value-type";
import {
  describeDomain,
  type Domain,
  domainFromNames,
  optionsFor,
  scannerAssumption,
  sourceFor,
  wholeNumbers,
} from "./domains";
import { literalsIn } from "./literals";
import { leaveOut, listOption, type Plan, RANDOM } from "./plan";

export const NO_EFFECT = "it returns, prints and changes nothing that a check can see";

const LOWER_BOUNDS = [-3, 0, 1];
/** Thirty suits even a Fibonacci function that repeats its work. */
const UPPER_BOUNDS = [8, 12, 20, 30];
const COUNT_NAME =
  /^(n|k|count|times|size|length|len|rows?|col(umn)?s?|width|height|depth|steps|exp(onent)?|power)$/i;
const CHANGING_NAME =
  /remove|delete|pop|poll|take|draw|deal|insert|add|put|push|place|set|fill|mark|move|swap|partition|update|replace|increment|apply/i;
/** A coin toss must be seen this often, so as not to look constant. */
const MIN_CALLS = 30;

interface Trial {
  domain: Domain;
  calls: Call[];
  /** The calls that the reference answered. */
  answered: [Call, Answer][];
  isFair: boolean;
}

export async function tryFunction(
  signature: Signature,
  name: string,
  reference: ProgramRunner,
): Promise<Plan> {
  const lacking = signature.parameters.find((each) => !argumentsFor(each));
  if (lacking) return leaveOut(signature, cannotGenerate(lacking));
  const prober = new Prober(signature, reference);
  const trial = await prober.findFairDomain();
  const { domain, calls, answered } = trial;
  if (signature.name === MAIN && (answered.length === 0 || answered[0][1].ranOut || answered[0][1].thrown))
    return leaveOut(signature, "it needs input or arguments, which only you can choose");
  if (answered.every(([, { thrown }]) => thrown))
    return leaveOut(signature, "the reference throws or never ends on every generated case");
  if (await prober.isRandom(trial)) return leaveOut(signature, RANDOM);

  const seen = aspectsOf(signature, answered);
  const isByAccident = seen.includes("arguments") && !isMeantToChangeArguments(signature);
  const aspects = seen.filter((aspect) => aspect !== "arguments" || !isByAccident);
  const hasLooseResult =
    reference.program.language === "python" &&
    formatType(signature.returns) === UNTYPED &&
    answered.some(([, { returned }]) => Array.isArray(returned));
  const hasEffect = aspects.length > 0 || answered.some(([, { callbacks }]) => callbacks);
  if (!hasEffect) return leaveOut(signature, NO_EFFECT);
  const usual =
    signature.name === MAIN ? "printed" : signature.returns.kind === "void" ? "arguments" : "returned";
  const isMostlyDropped = answered.length < calls.length / 2;
  const assumptions = [
    describeDomain(domain),
    scannerAssumption([signature]) ?? [],
    isByAccident ? "students need not change the arguments as your solution does" : [],
    hasLooseResult ? "a list or a tuple will do, until the result has a type hint" : [],
  ].flat();
  const options = [
    `calls: ${JSON.stringify(name)},`,
    ...(aspects.length > 0 && String(aspects) !== usual ? [listOption("compares", aspects)] : []),
    ...(aspects.includes("printed") && usual !== "printed" ? ['spacing: "lines",'] : []),
    ...sourceFor(domain),
    ...(!isMostlyDropped && domain.special.length > 0 ? ["draws: 150,"] : []),
    ...(isMostlyDropped
      ? ["// The reference crashes on most cases, and those are not used.", "draws: 200,"]
      : []),
  ];
  return {
    checks: [{ name, options, assumption: assumptions.length > 0 ? listOf(assumptions) : undefined }],
    leftOut: [],
  };
}

function aspectsOf({ name, returns }: Signature, answered: [Call, Answer][]): Aspect[] {
  const shows = {
    returned: returns.kind !== "void",
    arguments: name !== MAIN && answered.some(([call, answer]) => changesArguments(call, answer)),
    printed: answered.some(([, { printed }]) => printed !== ""),
  };
  const aspects = (Object.keys(shows) as (keyof typeof shows)[]).filter((aspect) => shows[aspect]);
  // A check of a void function that only throws must still compare something on the other cases.
  return aspects.length === 0 && answered.some(([, { thrown }]) => thrown) ? ["printed"] : aspects;
}

/** A function that returns a result may use up its argument on the way, as a selection sort does. */
function isMeantToChangeArguments({ name, returns }: Signature): boolean {
  return returns.kind === "void" || (!elementType(returns) && CHANGING_NAME.test(name));
}

class Prober {
  constructor(
    private readonly signature: Signature,
    private readonly reference: ProgramRunner,
  ) {}

  /** The widest of a few domains on which the reference gives meaningful answers. Failing those, the default one. */
  async findFairDomain(): Promise<Trial> {
    const { parameters } = this.signature;
    const special = literalsIn([this.signature], this.reference.program);
    const first = await this.tryOn({ ...domainFromNames(this.signature), special });
    if (first.isFair || this.signature.name === MAIN) return first;
    const counts = parameters.filter((each) => isCount(each) && !first.domain.given.has(each.name));
    const sized = parameters.filter(
      (each) =>
        !each.isOptional &&
        !counts.includes(each) &&
        (isNumber(each.type) || isScalar(each.type, "String") || elementType(each.type)),
    );
    for (const nonEmpty of sized.length > 0 ? [[], sized] : [[]]) {
      const base = { ...first.domain, nonEmpty };
      const unbounded = nonEmpty.length > 0 ? await this.tryOn(base) : first;
      const trial = unbounded.isFair
        ? unbounded
        : await this.withBounds(
            base,
            counts.map(({ name }) => name),
          );
      if (trial) return trial;
    }
    return first;
  }

  async isRandom({ answered }: Trial): Promise<boolean> {
    for (let seed = 2, made = 0; made < MIN_CALLS; seed++, made += answered.length) {
      const again = await this.answer(
        answered.map(([call]) => call),
        seed,
      );
      if (again.some((answer, at) => behaviourOf(answer) !== behaviourOf(answered[at][1]))) return true;
    }
    return false;
  }

  private async withBounds(base: Domain, names: string[]): Promise<Trial | undefined> {
    const between = (min: number, max: number, bounded = names): Promise<Trial> =>
      this.tryOn({
        ...base,
        given: new Map([...base.given, ...bounded.map((name) => [name, wholeNumbers(min, max)] as const)]),
      });
    for (const min of names.length > 0 ? LOWER_BOUNDS : []) {
      let best: Trial | undefined;
      for (const max of UPPER_BOUNDS) {
        const trial = await between(min, max);
        if (!trial.isFair) break;
        best = trial;
      }
      if (best) return this.withoutNeedlessBounds(best, names);
    }
    return undefined;
  }

  private async withoutNeedlessBounds(bounded: Trial, names: string[]): Promise<Trial> {
    let best = bounded;
    for (const name of names.length > 1 ? names : []) {
      const trial = await this.tryOn({
        ...best.domain,
        given: new Map([...best.domain.given].filter(([key]) => key !== name)),
      });
      if (trial.isFair) best = trial;
    }
    return best;
  }

  private async tryOn(domain: Domain): Promise<Trial> {
    const { signature, reference } = this;
    const calls = casesFor(signature, { points: 1, ...optionsFor(domain) }, 1, reference.assignment);
    const answers = await this.answer(calls, 1);
    const answered = calls.flatMap((call, at): [Call, Answer][] => {
      const answer = answers[at];
      return answer && !(answer instanceof Accident) ? [[call, answer]] : [];
    });
    const neverEnds = answers.some((answer) => !answer || (answer instanceof Accident && answer.hitLimit));
    const isFair =
      !neverEnds &&
      answered.length >= calls.length / 2 &&
      !answered.some(([, answer]) => this.isMeaningless(answer)) &&
      !this.ignoresNegativeCount(answered);
    return { domain, calls, answered, isFair };
  }

  private answer(calls: Call[], seed: number): ReturnType<typeof screen> {
    const watch = { value: this.signature.returns.kind !== "void", argsAfter: true, output: true };
    return screen({ signature: this.signature, calls, watch }, this.reference, seed);
  }

  /** Whether the result has overflowed, or is an infinity or NaN that the function does not name. */
  private isMeaningless({ returned }: Answer): boolean {
    const { returns } = this.signature;
    const isUndefined = someNumber(returned, returns, (number) => !Number.isFinite(number));
    const canOverflow = this.reference.program.language !== "python";
    return (
      (canOverflow && hasOverflowed(returned, returns)) || (isUndefined && !/\bNaN\b/.test(this.source()))
    );
  }

  /** A loop or a recursion does something with a negative count by accident, unless it looks at the sign. */
  private ignoresNegativeCount(answered: [Call, Answer][]): boolean {
    const { name: own, parameters } = this.signature;
    const source = this.source();
    const repeats = /\b(for|while)\b/.test(source) || source.split(`${own}(`).length > 2;
    return parameters.some(({ name }, at) => {
      const isAnswered = answered.some(([{ args }, { thrown }]) => (args[at] as number) < 0 && !thrown);
      const testsSign = new RegExp(`\\b${name}\\s*(<|>=)\\s*0|\\babs\\(`).test(source);
      return repeats && COUNT_NAME.test(name) && isCount(parameters[at]) && isAnswered && !testsSign;
    });
  }

  private source(): string {
    return codeOf(sourceOf(this.signature, this.reference.program)?.text ?? "");
  }
}

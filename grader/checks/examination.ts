import { needsNoObject, type Signature } from "../types/signature";
import { deriveSeed } from "../common/hash";
import type { CaseOptions, Method } from "./api";
import { caseCheck } from "./cases/case-check";
import type { Host } from "../runner/session";
import type { CheckRun } from "./trace";
import { variableFor } from "../failures/show-call";
import { type Body, runBody } from "./body/run-body";

export type Options = CaseOptions<Method> & { calls?: string };

export function examinationFor(id: string, options: Options, body: Body | undefined, host: Host): CheckRun {
  if (body) return (session, trace) => runBody(body, deriveSeed(host.seed, id, "samples"), session, trace);
  const { signatures } = host.assignment;
  const signature = signatures.find((each) => each.name === options.calls && needsNoObject(each));
  if (!signature) throw new Error(explainCalls(options.calls, signatures));
  return caseCheck(id, signature, options, host);
}

/** Says what to write, where `calls` names nothing that can be called on cases. */
function explainCalls(name: string | undefined, signatures: readonly Signature[]): string {
  const named = signatures.find((each) => each.name === name);
  if (named) {
    const what = {
      instance: `a method of ${named.module}'s objects`,
      constructor: "a constructor",
      static: "a method that takes or gives objects",
    }[named.kind];
    return `\`calls\` is for static methods without objects, and ${named.name} is ${what}. Leave \`calls\` out, and write a body after the options: ${bodyCalling(named, signatures)}`;
  }
  const problem =
    name === undefined ? "it needs a body" : `the manifest has no method ${String(name)}. It needs a body`;
  const callable = signatures.filter(needsNoObject).map((each) => each.name);
  if (callable.length > 0) return `${problem}, or \`calls\` with one of ${callable.join(", ")}`;
  const example = signatures.find(({ kind }) => kind === "instance") ?? signatures.at(0);
  return example ? `${problem} after its options, such as ${bodyCalling(example, signatures)}` : problem;
}

function bodyCalling(method: Signature, signatures: readonly Signature[]): string {
  const callOn = (object: string, { name, parameters }: Signature): string =>
    `await ${object}.${name}(${parameters.map((each) => each.name).join(", ")})`;
  const constructor = signatures.find(
    ({ kind, module }) => kind === "constructor" && module === method.module,
  );
  const object = method.kind === "instance" ? variableFor(method.module, 1) : "student";
  const making =
    method.kind === "instance"
      ? `const ${object} = ${constructor ? callOn("student", constructor) : "…"}; `
      : "";
  const call = callOn(object, method);
  const givesValue = method.returns.kind !== "void" && method.kind !== "constructor";
  return `async ({ student }) => { ${making}${givesValue ? `expect(${call}).toEqual(…);` : `${call}; …`} }`;
}

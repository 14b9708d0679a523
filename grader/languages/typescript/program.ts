import ts = require("typescript");
import type { Assignment } from "../../assignment/assignment";
import { MAIN, type Signature } from "../../assignment/signature";
import type { SourceFile } from "../../common/source-file";
import type { Frame } from "../../sandbox/protocol";
import type { Program, Sources } from "../language";
import { declaredSignature, showType } from "./declared-types";
import { isMainEndless } from "./endless";
import { launchNode } from "./launch";
import { link, providedFiles } from "./link";
import {
  type FunctionNode,
  isFunction,
  isTypeScript,
  lineOf,
  locationIn,
  parametersOf,
  parse,
} from "./syntax";
import { TypeCheck } from "./type-check";

export async function compile(sources: Sources, assignment: Assignment): Promise<Program> {
  const { bundle, reached, notes } = await link(sources, assignment);
  const ownFiles = [...reached.values()].map(({ file }) => file);
  const typeCheck = new TypeCheck(ownFiles, sources.files, providedFiles(assignment));
  const hasTypes = isTypeScript(ownFiles[0].path);

  const sourceOf = ({
    file: path,
    line,
    column,
  }: Frame): { file: SourceFile; offset: number } | undefined => {
    const { file, emitted } = reached.get(path) ?? {};
    const offset = emitted?.originalOffset(line, column);
    return file && offset !== undefined ? { file, offset } : undefined;
  };

  return {
    notes,
    code: bundle,
    launch: launchNode,
    typeErrors: () => typeCheck.errors(),
    isMainEndless: () => isMainEndless(ownFiles, assignment.pause?.split(".")[1] ?? ""),
    showType,
    showSignature: (signature) => showSignature(signature, hasTypes),
    locate(frame) {
      const source = sourceOf(frame);
      return (
        source &&
        locationIn(source.file, parse(source.file).getLineAndCharacterOfPosition(source.offset).line + 1)
      );
    },
    declarationAt(frame, arity) {
      const source = sourceOf(frame);
      const node = source && innermostFunction(parse(source.file), source.offset);
      if (!node || arityOf(node) !== arity) return undefined;
      return {
        location: locationIn(source.file, lineOf(node)),
        ...declaredSignature(node, () => typeCheck.checker),
      };
    },
  };
}

function innermostFunction(node: ts.Node, offset: number): FunctionNode | undefined {
  if (offset < node.pos || offset >= node.end) return undefined;
  return (
    ts.forEachChild(node, (child) => innermostFunction(child, offset)) ??
    (isFunction(node) ? node : undefined)
  );
}

/** What `length` is at run time: a check that the source map led to the right function. */
function arityOf(node: FunctionNode): number {
  const parameters = parametersOf(node);
  const firstUncounted = parameters.findIndex((each) => each.initializer ?? each.dotDotDotToken);
  return firstUncounted < 0 ? parameters.length : firstUncounted;
}

function showSignature({ name, parameters, returns }: Signature, hasTypes: boolean): string {
  const typed = (text: string, type: string): string => (hasTypes ? `${text}: ${showType(type)}` : text);
  const list = name === MAIN ? [] : parameters.map((parameter) => typed(parameter.name, parameter.type));
  return typed(`${name}(${list.join(", ")})`, returns);
}

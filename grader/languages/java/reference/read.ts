import type { Assignment } from "../../../assignment/assignment";
import type { OmitList } from "../../../assignment/omit";
import { readModules } from "../../../assignment/read-modules";
import { Rejection } from "../../../results/rejection";
import { UnknownType } from "../../../types/tokens";
import { type Reference, type Sources, unsupportedType } from "../../language";
import { CONSTRUCTOR } from "../class-file/class-file";
import { binaryName, simpleName } from "../class-file/descriptors";
import { build } from "../compile/build";
import { type FoundMethod, linesOf } from "../members";
import { hasFlag, headerOf, lineOf } from "./declarations";
import { type PublicClass, publicClassesOf } from "./public-classes";
import { starterFor } from "./starter";

export async function readReference(
  sources: Sources,
  assignment: Assignment,
  omitted: OmitList,
): Promise<Reference> {
  const built = await build(sources, { ...assignment, modules: [...sources.modules.keys()] });
  const classes = publicClassesOf(built, [...sources.modules.values()], omitted);
  const classNamed = (name: string): PublicClass => classes.find((each) => each.name === name)!;
  // Any other class keeps its package, so that java.util.Deque is not mistaken for the assignment's Deque.
  const show = (name: string): string =>
    classes.some(({ file }) => binaryName(file.name) === name) ? simpleName(name) : name;

  const members = new Map<string, FoundMethod>();
  const lines = new Map(
    classes.map((each) => {
      const ofMembers = each.members.map((member) => lineOf(member, show));
      ofMembers.forEach((line, index) => members.set(`${each.name} ${line}`, each.members[index]));
      return [each.name, isType(each) ? [headerOf(each, classes, show), ...ofMembers] : ofMembers];
    }),
  );
  const placeOf = (module: string, line: string): string => {
    const member = members.get(`${module} ${line}`);
    return member ? `${member.source.path}:${linesOf(member)[0]}` : classNamed(module).source.path;
  };

  const modules = classes.filter(({ isModule }) => isModule);
  const others = classes.filter(({ isModule, isProvided }) => !isModule && !isProvided);
  const homeOf = ({ source }: PublicClass): string =>
    (modules.find((each) => each.source === source) ?? modules[0]).name;
  if (modules.length === 0) return { requirements: { modules: [], types: [], signatures: [] }, starter: [] };
  const requirements = readModules({
    lines,
    provided: classes.filter(({ isProvided }) => isProvided).map(({ name }) => name),
    declaredIn: new Map(others.map((each) => [each.name, homeOf(each)])),
    allowsNull: true,
    faultAt: (module, line, problem) => new Rejection("not-compiled", `${placeOf(module, line)}: ${problem}`),
    onUnreadable(module, line, error) {
      const { name } = members.get(`${module} ${line}`)!.method;
      const member = name === CONSTRUCTOR ? module : name;
      // Tests can use any type.
      if (classNamed(module).isProvided || assignment.suite || omitted.has(module, member)) return;
      throw unsupportedType(
        placeOf(module, line),
        member,
        error instanceof UnknownType ? error.typeName : line,
      );
    },
  });
  return { requirements, starter: starterFor(classes, built.classes, omitted) };
}

/** A class of static members is only a module. */
function isType({ file, members, isModule }: PublicClass): boolean {
  const hasOnlyStatics = members.length > 0 && members.every(({ method }) => hasFlag(method, "static"));
  const returnsItself = members.some(({ method }) => method.descriptor.includes(`L${file.name};`));
  return !isModule || !hasOnlyStatics || returnsItself || hasFlag(file, "abstract");
}

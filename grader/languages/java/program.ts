import type { Assignment } from "../../assignment/assignment";
import type { Signature } from "../../types/signature";
import { LARGEST_VALUE, MOST_FILES, MOST_READS_AT_END } from "../../sandbox/protocol";
import { type Declaration, locationIn, type Program, type Sources } from "../language";
import { build } from "./compile/build";
import type { Bundle } from "./bundle";
import { dotted, typesIn } from "./class-file/class-file";
import { Hooks } from "./rewrite/hooks";
import { declarationOf, type Found } from "./members";
import { resolveModules } from "./modules";
import { notation } from "./notation";
import { restrain } from "./rewrite/rewrite";
import { guestClasses, javaLauncher } from "./launch";
import { showType } from "./types";

/** Read once, so that the reference and the students agree on it in a run that passes midnight. */
const TODAY = Math.floor(Date.now() / 86_400_000);

export async function compile(sources: Sources, assignment: Assignment): Promise<Program> {
  const launch = await javaLauncher();
  const built = await build(sources, assignment);
  const { classes, notes, own: ownFiles } = built;
  const own = classes.filter(({ source }) => ownFiles.includes(source));

  const { modules, members, showDeclared, ...resolved } = resolveModules(built, sources.modules, assignment);
  notes.push(...resolved.notes);

  const surroundings = {
    classes: new Map(classes.map(({ file }) => [file.name, file])),
    provided: classes.filter((each) => !own.includes(each)).map(({ file }) => file),
    pause: assignment.pause,
    hooks: new Hooks(await guestClasses(), assignment.fileAccess),
    fileAccess: assignment.fileAccess,
  };
  const restrained = classes.map(({ file, source }) => ({
    name: dotted(file.name),
    isOwn: ownFiles.includes(source),
    ...restrain(file, surroundings),
  }));
  const ownNotes = restrained.flatMap((each) => (each.isOwn ? each.notes : []));
  notes.push(...[...new Set(ownNotes)].slice(0, 10));
  const code: Bundle = {
    classes: Object.fromEntries(restrained.map(({ name, bytes }) => [name, bytes.toString("base64")])),
    provided: surroundings.provided.map(({ name }) => dotted(name)),
    modules: Object.fromEntries([...modules].map(([module, { file }]) => [module, dotted(file.name)])),
    members: Object.fromEntries([...members].map(([key, found]) => [key, addressOf(found)])),
    today: TODAY,
    largestValue: LARGEST_VALUE,
    mostFiles: assignment.fileAccess ? MOST_FILES : 0,
    mostReadsAtEnd: MOST_READS_AT_END,
  };

  const declarationFor = (key: string): Declaration | undefined =>
    members.has(key) ? declarationOf(members.get(key)!, showDeclared) : undefined;

  return {
    language: "java",
    notes,
    uncompiled: resolved.uncompiled,
    isAbstract: resolved.isAbstract,
    sources: ownFiles,
    notation,
    causeOf,
    code,
    launch,
    typeErrors: () => [],
    showType,
    showSignature,
    locate({ file: name, line }) {
      const source = own.find(({ file }) => dotted(file.name) === name)?.source;
      return source && line > 0 ? locationIn(source, line) : undefined;
    },
    declarationAt: ({ file: key }) => declarationFor(key),
    guessDeclaration: ({ key }) => declarationFor(key),
  };
}

function causeOf(error: string): ReturnType<Program["causeOf"]> {
  if (/^(IllegalStateException: Scanner|IOException: Stream) closed/.test(error)) return "closed-input";
  if (/^StackOverflowError/.test(error)) return "recursion";
  if (/^\w*IndexOutOfBounds/.test(error)) return "index";
  return /^(NoSuchElementException(: No line found)?|EOFException)$/.test(error) ? "end-of-input" : undefined;
}

function addressOf({ file, method: { name, descriptor } }: Found): Bundle["members"][string] {
  const parameters = typesIn(descriptor).slice(0, -1);
  return { owner: dotted(file.name), name, parameters: parameters.map((type) => `${type};`).join("") };
}

function showSignature({ kind, name, parameters, returns }: Signature): string {
  const list = parameters.map((parameter) => `${showType(parameter.type)} ${parameter.name}`).join(", ");
  const before = {
    static: `static ${showType(returns)} `,
    instance: `${showType(returns)} `,
    constructor: "",
  }[kind];
  return `public ${before}${name}(${list})`;
}

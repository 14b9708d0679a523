// What the instructor should look at in a submission that has run.

import type { Assignment } from "../assignment/assignment";
import { MAIN } from "../assignment/signature";
import { cut, listOf } from "../common/words";
import type { Program } from "../languages/language";
import { LANGUAGES } from "../languages/registry";
import type { Flag } from "../results/results";

/** `visible` is what was refused in visible checks, and `total` counts the hidden ones too. */
export function refusalFlags(visible: string[], total: number): Flag[] {
  const names = visible.map((name) => cut(name, 100));
  if (total > names.length) names.push("something that it used in a hidden check");
  return names.length > 0 ? [{ kind: "refused", text: `The sandbox refused ${listOf(names)}.` }] : [];
}

/** A file may have the module's name, as Main often does, and be the answer to another assignment. */
export function otherWorkFlags({ sources }: Program, { signatures, modules }: Assignment): Flag[] {
  const required = signatures
    .filter(({ module, name, isImplied }) => modules.includes(module) && name !== MAIN && !isImplied)
    .map(({ name }) => name);
  const defined = sources.flatMap((file) => {
    const outline = LANGUAGES.find((language) => language.isSource(file.path))?.outline(file, sources);
    return outline ? [...outline.defines, ...outline.classes] : [];
  });
  if (required.length === 0 || required.some((name) => defined.includes(name))) return [];
  return [{ kind: "other-work", text: `${sources[0].path} defines none of the required methods.` }];
}

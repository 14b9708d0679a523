import type { CodeRule } from "./check-settings";
import type { ManifestFile } from "./manifest";

const FEATURES = ["recursion", "loops", "non-private-fields", "mutable-globals"];
/** Taken for the names of library functions, these would forbid nothing. */
const LIKE_A_FEATURE =
  /^(recurs\w*|loops?|for|while|do|iteration|\w*globals?\w*|(public|non.?private)\w*)$|fields$|-(fields?|globals?|variables?|loops?)$/i;

export function readCodeRules({
  manifest: { codeRules = {} },
  faultAt,
}: ManifestFile): Record<string, CodeRule> {
  for (const [id, { require = [], forbid = [] }] of Object.entries(codeRules)) {
    const place = ["codeRules", id];
    if (!/^\w[\w.-]*$/.test(id))
      throw faultAt(place, `a rule's id is letters, digits, dots and dashes, not "${id}".`);
    if (require.length + forbid.length === 0)
      throw faultAt(place, `the rule "${id}" needs "require" or "forbid".`);
    const both = require.find((name) => forbid.includes(name));
    if (both) throw faultAt(place, `the rule "${id}" both requires and forbids ${both}.`);
    const unknown = forbid.findIndex(
      (name) =>
        !FEATURES.includes(name) && (LIKE_A_FEATURE.test(name) || !/^[\w$@][\w$.:/-]*(\*|\(\))?$/.test(name)),
    );
    if (unknown >= 0)
      throw faultAt(
        [...place, "forbid", unknown],
        `"${forbid[unknown]}" cannot be forbidden. Write ${FEATURES.map((each) => `"${each}"`).join(", ")}, or a library's name such as "java.util.LinkedList" or "sort".`,
      );
  }
  return codeRules;
}

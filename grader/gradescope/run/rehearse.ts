import { UsageError } from "../../common/faults";
import { writeFiles } from "../../kit/files";
import { whyUnwritableIn } from "../../languages/lacking";
import { withScratchFolder } from "../../workers/scratch";
import { Installed } from "./installed";
import { type Layout, lockUp } from "./layout";

/** For setup.sh: the reference takes every check, and an empty class tries the JDK. Throws if either cannot be graded. */
export async function rehearse(layout: Layout, signal: AbortSignal): Promise<void> {
  lockUp(layout);
  const installed = await Installed.open(layout);
  const [module] = installed.assignment.modules;
  await withScratchFolder(async (folder) => {
    if (installed.settings.javaVersion !== undefined && !whyUnwritableIn("java", installed.assignment))
      writeFiles(folder, new Map([[`${module}.java`, `public class ${module.replace(/\W/g, "")} {}`]]));
    const { score, message } = await installed.grade(folder, signal);
    if (score === null) throw new UsageError(message);
  });
}

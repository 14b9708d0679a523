import { MOST_READS_AT_END, type Stage } from "../../../sandbox/protocol";
import type { Bundle } from "../bundle";
import { Folder } from "./folder";
import { Input } from "./input";

/** What a program can read and write from one reset to the next. */
export class Surroundings {
  readonly input: Input;
  readonly folder?: Folder;
  readsAtEnd = 0;

  constructor(
    readonly stage: Stage | undefined,
    { fileAccess, files }: Bundle,
    limit: number,
    stop: (outcome: "starved" | "flooded") => void,
  ) {
    this.input = new Input(Buffer.from(stage?.input ?? ""), () => {
      if (++this.readsAtEnd === MOST_READS_AT_END) stop("starved");
    });
    if (fileAccess)
      this.folder = new Folder(stage?.files ?? [], homesOf(files), limit, () => stop("flooded"));
  }
}

/** The folders of the student's files and those above them, deepest first. */
function homesOf(files: Bundle["files"]): string[] {
  const homes = files.flatMap(({ path }) => {
    const steps = ["", "submission", ...path.split("/").slice(0, -1)];
    return steps.map((_, index) => `${steps.slice(0, index + 1).join("/")}/`);
  });
  return homes.sort((a, b) => b.length - a.length);
}

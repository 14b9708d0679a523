import { MOST_READS_AT_END, type Request, type CaseSetup } from "../../../sandbox/protocol";
import type { Bundle } from "../bundle";
import { Folder } from "./folder";
import { Input } from "./input";

/** What a program can read and write from one reset to the next. */
export class Surroundings {
  readonly setup?: CaseSetup;
  readonly folder?: Folder;
  readsAtEnd = 0;
  private opened?: Input;
  private typed?: string;

  constructor(
    { setup, typed }: Extract<Request, { op: "reset" }>,
    { fileAccess, files }: Bundle,
    limit: number,
    private readonly stop: (outcome: "input-exhausted" | "output-limit") => void,
  ) {
    this.setup = setup;
    this.typed = setup ? undefined : typed;
    if (fileAccess)
      this.folder = new Folder(setup?.files ?? [], homesOf(files), limit, () => stop("output-limit"));
  }

  get input(): Input {
    const onEnd = (): void => {
      if (++this.readsAtEnd === MOST_READS_AT_END) this.stop("input-exhausted");
    };
    const text = this.setup?.input ?? this.typed ?? "";
    return (this.opened ??= new Input(Buffer.from(text), onEnd, this.typed !== undefined));
  }

  /** What is typed for an animation is not there for a call. */
  stopTyping(): void {
    if (this.typed !== undefined) this.opened?.skipRest();
    this.typed = undefined;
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

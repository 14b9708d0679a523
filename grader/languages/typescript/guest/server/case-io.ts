import { MAX_READS_AT_END, type CaseSetup } from "../../../../sandbox/protocol";
import type { Bundle } from "../../bundle";
import { Folder } from "../realm/folder";
import { Input } from "../realm/input";
import type { RequestOf } from "./channel";

/** A program's input and files, from one reset to the next. */
export class CaseIo {
  readonly setup?: CaseSetup;
  readonly folder?: Folder;
  readsAtEnd = 0;
  /** Its stack shows where the program first asked a question that got no answer. */
  unansweredAt?: Error;
  private stdin?: Input;
  private animationInput?: string;

  constructor(
    { setup, typed }: RequestOf<"reset">,
    { fileAccess, files }: Bundle,
    limit: number,
    private readonly stop: (outcome: "input-exhausted" | "output-limit") => void,
  ) {
    this.setup = setup;
    this.animationInput = setup ? undefined : typed;
    if (fileAccess)
      this.folder = new Folder(setup?.files ?? [], foldersOf(files), limit, () => stop("output-limit"));
  }

  get input(): Input {
    const onEnd = (): void => {
      if (++this.readsAtEnd === MAX_READS_AT_END) this.stop("input-exhausted");
    };
    const text = this.setup?.input ?? this.animationInput ?? "";
    this.stdin ??= new Input(Buffer.from(text), onEnd, this.animationInput !== undefined);
    return this.stdin;
  }

  /** The input that starts an animation is not meant for a call. */
  dropAnimationInput(): void {
    if (this.animationInput !== undefined) this.stdin?.skipRest();
    this.animationInput = undefined;
  }
}

/** The folders of the student's files and their parents, deepest first. */
function foldersOf(files: Bundle["files"]): string[] {
  const folders = files.flatMap(({ path }) => {
    const names = ["", "submission", ...path.split("/").slice(0, -1)];
    return names.map((_, index) => `${names.slice(0, index + 1).join("/")}/`);
  });
  return folders.sort((a, b) => b.length - a.length);
}

#!/usr/bin/env node
import { Command, CommanderError, Option } from "commander";
import { version } from "../../package.json";
import { messageOf, UserFault } from "../common/faults";
import { LANGUAGE_NAMES } from "../languages/names";
import { ISOLATION_CHOICES } from "../sandbox/choose-confinement";
import { EXIT } from "./exit-codes";
import { folder, minutes, oneFile, percentage, seed, settings, shard, wholeNumber } from "./option-parsers";
import type { GradeFlags } from "./grade";
import { Interrupted, watchForInterruption } from "./interruption";
import { printProblem } from "./print";

const isolation = new Option(
  "--isolation <LEVEL>",
  "how student code is confined; os fails if that level is not available",
)
  .choices(ISOLATION_CHOICES)
  .default("auto");

const jobs = new Option("--jobs <N>", "how many cores to keep busy (default: all)").argParser(
  wholeNumber(1, 256),
);

const out = new Option("--out <DIR>", "where the report goes").argParser(folder).default("grade-report");
const minScore = new Option("--min-score <PERCENT>", "exit 1 if a submission is below it").argParser(
  percentage,
);
const revealHidden = new Option("--reveal-hidden", "show students why they failed a hidden check");
const gradebook = new Option(
  "--gradebook <FILE>",
  "the sheet that Canvas or Moodle exported; a filled copy goes into the report",
).argParser(oneFile);
const column = new Option(
  "--column <NAME>",
  "the gradebook's column to fill, where none has the assignment's name",
);

const program = new Command("grade")
  .description(
    "Grades each PATH: one submission (a folder, a source file or a zip), or a class as an LMS exports it.",
  )
  .version(version)
  .enablePositionalOptions()
  .exitOverride()
  .configureOutput({ outputError: printUsageError })
  .usage("[options] PATH...")
  .argument("[PATH...]", "submissions; globs work in any shell")
  .option(
    "--assignment <NAME|DIR>",
    "one in ./specs, a bundled one, a folder or a kit (default: the course's own)",
  )
  .addOption(out)
  .addOption(minScore)
  .option("--seed <N>", "decides the cases (default: the assignment's)", seed)
  .addOption(jobs)
  .addOption(revealHidden)
  .option("--fresh", "grade everybody again, reusing no earlier result")
  .addOption(new Option("--watch", "grade again each time that a file is saved").conflicts("attempts"))
  .option("--attempts <FILE>", "a CSV of student, submitted_at and path, in place of PATH", oneFile)
  .option(
    "--deadline <TIME>",
    'such as "2026-03-08 23:59", for input that has times (default: the assignment\'s)',
  )
  .option(
    "--timezone <ZONE>",
    "for times that name none, such as America/Chicago (default: the assignment's)",
  )
  .option("--cooldown <MINUTES>", "the wait after an accepted attempt (default: the assignment's)", minutes)
  .option("--adjustments <FILE>", "a CSV of student, reason, and points to add or a score to set", oneFile)
  .addOption(gradebook)
  .addOption(column)
  .option("--shard <I/N>", "grade the I-th of N parts of the class", shard)
  .addOption(isolation)
  .hook("preSubcommand", refuseOptionsBefore)
  .action(async (paths: string[], flags: GradeFlags) => {
    if (paths.length === 0 && flags.attempts === undefined) program.error("missing required argument 'PATH'");
    const grade = flags.watch ? (await import("./watch")).gradeOnEverySave : (await import("./grade")).grade;
    process.exitCode = await grade(paths, flags, watchForInterruption());
  });

program
  .command("merge")
  .description("joins the reports of a run's shards")
  .argument("<DIR...>")
  .addOption(out)
  .addOption(minScore)
  .addOption(revealHidden)
  .addOption(gradebook)
  .addOption(column)
  .action(lazyAction(async () => (await import("./merge")).merge));

program
  .command("similar")
  .description("finds submissions whose code is alike, and changes no score")
  .argument("<PATH...>", "as for grading")
  .option(
    "--assignment <NAME|DIR>",
    "whose starter and provided code are ignored (default: the course's own)",
  )
  .addOption(out)
  .action(lazyAction(async () => (await import("./similar")).similar));

program
  .command("play")
  .description("runs the simulation of a submission, or of the reference")
  .argument("<ASSIGNMENT>")
  .argument("[PATH]", "a submission (default: the reference)")
  .option("--frames <N>", "print N frames as text, and end", wholeNumber(1, 1_000_000))
  .option("--set <NAME=VALUE>", "a setting of the simulation; give it once for each", settings)
  .option("--port <N>", "for the page (default: any free one)", wholeNumber(1, 65535))
  .option("--no-open", "print the page's address without opening a browser")
  .option("--seed <N>", "decides its random numbers (default: the assignment's)", seed)
  .addOption(isolation)
  .action(lazyAction(async () => (await import("./play")).play));

program
  .command("init")
  .description("writes an assignment into the current folder, from your solution or from a small example")
  .argument("<NAME>")
  .option("--from <PATH>", "your solution: a file, or a folder that may also have jars")
  .addOption(
    new Option("--language <NAME>", "of the example")
      .choices(LANGUAGE_NAMES)
      .default("typescript")
      .conflicts("from"),
  )
  .addOption(isolation)
  .action(lazyAction(async () => (await import("./init")).init));

program
  .command("verify")
  .description("tests an assignment's checks: correct programs pass, and wrong ones fail")
  .argument("<ASSIGNMENT>")
  .option("--seeds <N>", "how many seeds to test the correct programs with", wholeNumber(1, 1000))
  .addOption(jobs)
  .addOption(isolation)
  .action(lazyAction(async () => (await import("./verify")).verify));

program
  .command("kit")
  .description("writes what students get: the starter, the visible checks and a grader, without the answers")
  .argument("<ASSIGNMENT>")
  .requiredOption("--out <DIR>", "a new folder, or an earlier kit to replace", folder)
  .addOption(
    new Option("--language <NAME>", "of the starter (default: all that it has)").choices(LANGUAGE_NAMES),
  )
  .option("--min-score <PERCENT>", "below which a pull request's check fails", percentage, 100)
  .addOption(isolation)
  .action(lazyAction(async () => (await import("./kit")).kit));

program
  .command("gradescope")
  .description("writes a Gradescope autograder, which holds the whole assignment")
  .argument("<ASSIGNMENT>")
  .requiredOption("--out <FILE.zip>", "a new file, or an earlier autograder to replace")
  .option("--seed <N>", "decides the cases (default: the assignment's)", seed)
  .option("--cooldown <MINUTES>", "the wait after an attempt (default: the assignment's)", minutes)
  .option("--timezone <ZONE>", "in which students are told times (default: the assignment's, or UTC)")
  .option("--no-java", "install no JDK, where nobody hands in Java")
  .addOption(isolation)
  .action(lazyAction(async () => (await import("./gradescope")).gradescope));

program
  .command("doctor")
  .description("says what this machine has and lacks: Node, the JDK, Python and the sandbox")
  .action(lazyAction(async () => (await import("./doctor")).doctor));

// If stdout is closed, as by `head`, stop as if interrupted.
process.stdout.on("error", () => process.emit("SIGHUP"));

program.parseAsync().catch((error: unknown) => {
  process.exitCode = exitCodeFor(error);
});

/** Imports a command only when it runs, so that none has to load another's libraries. It returns the exit code. */
function lazyAction<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => number | Promise<number>>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    const command = await load();
    process.exitCode = await command(...args);
  };
}

function printUsageError(text: string): void {
  const message = text.replace(/^error: /, "").trim();
  printProblem(message.replace("\n", " "));
}

/** An option before a subcommand's name belongs to `grade` itself, so the subcommand would silently ignore it. */
function refuseOptionsBefore(grade: Command, command: Command): void {
  const given = grade.options.find((option) => grade.getOptionValueSource(option.attributeName()) === "cli");
  if (given)
    grade.error(`The options of grade ${command.name()} go after its name, and ${given.long} is before it.`);
}

function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.nothingGraded;
  if (error instanceof Interrupted) {
    printProblem("Interrupted. No report was written.");
    return error.exitCode;
  }
  printProblem(error instanceof UserFault ? error.message : `Plumbline itself failed: ${messageOf(error)}`);
  return EXIT.nothingGraded;
}

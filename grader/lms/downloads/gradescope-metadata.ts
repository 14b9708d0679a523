import { parse } from "yaml";
import { decodeText } from "../../common/decode";
import { messageOf } from "../../common/faults";
import { type Fields, fieldsOf } from "../../common/json";
import { InvalidTime, readTime } from "../../common/time";
import { splitLines } from "../../common/words";
import { fileAt } from "../../intake/download-parts";
import type { Entry } from "./entry";
import type { Person, Metadata } from "./format";

const MAX_FILE_MB = 256;
const MAX_PARSED_MB = 8;

/** If the file is unusable, names and times are lost, but every submission is still graded. */
export async function readMetadata(
  fileName: string,
  file: Entry | undefined,
  timezone: string | undefined,
): Promise<Metadata> {
  const records: Metadata["records"] = new Map();
  let metadata: Fields;
  try {
    metadata = await load(file);
  } catch (error) {
    const cause = splitLines(messageOf(error))[0].replace(/[.:]$/, "");
    const reason = `It cannot be used (${cause}), so each submission is graded under its own number, with no name or time.`;
    return { records, unclaimed: [{ entry: fileName, reason }] };
  }

  for (const [folder, value] of Object.entries(metadata)) {
    const number = /^submission_(\d+)$/.exec(folder)?.[1];
    if (!number) continue;
    const { ":submitters": submitters, ":created_at": createdAt } = fieldsOf(value);
    const people = (Array.isArray(submitters) ? submitters : []).map(personOf);
    records.set(number, { people, ...timeOf(textOf(createdAt), timezone) });
  }
  return { records, unclaimed: [] };
}

async function load(file: Entry | undefined): Promise<Fields> {
  const [piece] = file && !file.isFolder ? file.pieces() : [];
  if (!file || !piece) throw new Error("it is missing");
  if ("problem" in piece) throw new Error(`it ${piece.problem}`);
  const { size, read } = fileAt({ name: file.name, ...piece.place });
  if (size > MAX_FILE_MB * 2 ** 20) throw new Error(`it is larger than ${MAX_FILE_MB} MB`);
  const text = withoutResults(decodeText(await read()));
  if (text.length > MAX_PARSED_MB * 2 ** 20)
    throw new Error(`it is larger than ${MAX_PARSED_MB} MB without its results`);
  // The failsafe schema keeps every value as a string, so student numbers keep their leading zeros.
  const metadata = fieldsOf(parse(text, { schema: "failsafe", logLevel: "error", maxAliasCount: 10_000 }));
  if (!Object.keys(metadata).some((key) => key.startsWith("submission_")))
    throw new Error("it lists no submission");
  return metadata;
}

/** Removes the autograder's output, which makes up most of the file and would take minutes to parse. */
function withoutResults(text: string): string {
  let isWanted = true;
  return splitLines(text)
    .map((line) => {
      if (/^(\S| {2}[^\s-])/.test(line)) isWanted = !/^ {2}:(results|history):/.test(line);
      // Blank lines keep the line numbers in syntax errors correct.
      return isWanted ? line : "";
    })
    .join("\n");
}

/** The id is empty if the person has neither a student number nor an email address. */
function personOf(submitter: unknown): Person {
  const fields = fieldsOf(submitter);
  const email = textOf(fields[":email"]);
  return { id: textOf(fields[":sid"]) ?? email ?? "", name: textOf(fields[":name"]), email };
}

function timeOf(text: string | undefined, timezone: string | undefined): { time?: number; notes: string[] } {
  try {
    return { time: text === undefined ? undefined : readTime(text, timezone), notes: [] };
  } catch (error) {
    if (!(error instanceof InvalidTime)) throw error;
    return { notes: [`Its time is not known: ${error.message}`] };
  }
}

function textOf(value: unknown): string | undefined {
  const text = typeof value === "string" ? value.trim().normalize("NFC") : "";
  return /^(|~|null)$/.test(text) ? undefined : text;
}

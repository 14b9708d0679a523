// What a result depends on, apart from the settings of its run and the files that the specs read.

import { hash } from "node:crypto";
import type { Assignment } from "../assignment/assignment";
import type { SourceFile } from "../common/source-file";
import { TODAY } from "../common/today";
import type { Contents } from "../intake/read";
import type { Submission } from "../intake/submission";
import { LANGUAGES } from "../languages/registry";
import { Rejection } from "../results/rejection";
import { stampOf } from "./traced-reads";

/** A guest's clock starts on the day of grading. */
const READS_DATE =
  /Date\b|DateTime|Calendar|\bYear\b|YearMonth|Instant|Clock\.|currentTimeMillis|timeOrigin|datetime|\btime\.(?!sleep)|from time import|import time as/;

/** `courseFiles` are the reference's and the specs. */
export function keyOfSubmission(
  contents: Contents,
  { share }: Submission,
  { provided }: Assignment,
  courseFiles: readonly SourceFile[],
  options: object,
): string {
  const running = [...contents.files, ...courseFiles];
  const runtimes = LANGUAGES.filter((language) => running.some((file) => language.isSource(file.path))).map(
    (language) => {
      try {
        return language.runtimeFiles().map(stampOf);
      } catch (error) {
        if (error instanceof Rejection) return "missing";
        throw error;
      }
    },
  );
  const day = [...running, ...provided].some(({ text }) => READS_DATE.test(text)) ? TODAY : undefined;
  return hash(
    "sha256",
    JSON.stringify([contents, share && { ...share, copies: undefined }, runtimes, day, options]),
  );
}

import { once } from "../common/once";
import type { SubmissionResult } from "../results/results";
import { type Graded, gradeClass } from "./command";
import { testWithJdk } from "./jdk";

/** A submission of one file. */
export interface Sample {
  file: string;
  source: string;
}

/** Grades the samples as one class, each in a folder of its name, when a test first asks. */
export function gradedOnce(samples: Record<string, Sample>, flags: string[]): () => Promise<Graded> {
  const files = Object.entries(samples).map(
    ([name, { file, source }]) => [`${name}/${file}`, source] as const,
  );
  return once(() => gradeClass(Object.fromEntries(files), flags));
}

/** Declares a test of each sample's row, in a class that may hold others too. Only Java's need a JDK. */
export function testEach<S extends Sample>(
  samples: Record<string, S>,
  graded: () => Promise<Graded>,
  body: (submission: SubmissionResult, sample: S) => void,
): void {
  for (const [name, sample] of Object.entries(samples)) {
    (sample.file.endsWith(".java") ? testWithJdk : test)(name, async () =>
      body((await graded()).of(name), sample),
    );
  }
}

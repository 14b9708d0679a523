import type { CheckResult, Results, SubmissionResult } from "../results/results";
import { failureAsText } from "./failure";
import { printable, printableLines } from "./printable";

type Attributes = Record<string, string | number>;

/**
 * A test suite for each submission, and a test case for each check. A submission with no score has errors, not
 * failures.
 */
export function junitXml({ assignment, submissions }: Results): string {
  const root = element(
    "testsuites",
    { name: assignment, ...totalsOf(submissions) },
    submissions.flatMap(suiteOf),
  );
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...root, ""].join("\n");
}

function suiteOf(submission: SubmissionResult): string[] {
  const { id, status, score, maxScore, checks } = submission;
  const properties = Object.entries({ status, score: score ?? "", maxScore }).flatMap(([name, value]) =>
    element("property", { name, value }),
  );
  return element("testsuite", { name: id, ...totalsOf([submission]) }, [
    ...element("properties", {}, properties),
    ...checks.flatMap((check) =>
      element("testcase", { classname: id, name: check.id }, problemOf(check, submission)),
    ),
  ]);
}

function problemOf(check: CheckResult, submission: SubmissionResult): string[] {
  if (check.status === "passed") return [];
  const message = submission.message ?? check.message ?? "";
  const name = submission.score === null ? "error" : "failure";
  const attributes = attributesOf({ message: printableLines(message)[0], type: submission.status });
  return [`<${name}${attributes}>${escape(failureAsText({ ...check, message }))}</${name}>`];
}

function totalsOf(submissions: readonly SubmissionResult[]): Attributes {
  const totals = { tests: 0, failures: 0, errors: 0 };
  for (const { checks, score } of submissions) {
    totals.tests += checks.length;
    totals[score === null ? "errors" : "failures"] += checks.filter(
      ({ status }) => status === "failed",
    ).length;
  }
  return totals;
}

function element(name: string, attributes: Attributes, children: string[] = []): string[] {
  const start = `<${name}${attributesOf(attributes)}`;
  return children.length === 0
    ? [`${start}/>`]
    : [`${start}>`, ...children.map((child) => `  ${child}`), `</${name}>`];
}

function attributesOf(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escape(printable(String(value)))}"`)
    .join("");
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

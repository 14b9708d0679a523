import type { Policy } from "../assignment/policy";
import { type Attempt, isTimed, type Student } from "../intake/roster";
import type { Submission } from "../intake/submission";
import { Rejection } from "../results/rejection";
import type { Adjustment, CheckInfo, SubmissionResult } from "../results/results";
import { type Admission, admit, extended } from "../scoring/admission";
import { countAttempts } from "../scoring/attempts";
import { scoreUngraded } from "../scoring/score";

type Planned = Attempt & { admission: Admission };

const MAY_BE_LATE = "The download does not say when it was handed in, so it may be late.";

/** Which attempts of a class must be graded, and what their results make of each student. */
export class Attempts {
  /** Each once, though a group shares it, and under an id of its own. */
  readonly toGrade: Submission[];
  private readonly plans: Planned[][];
  private readonly places: Map<Submission, number>;

  constructor(
    private readonly students: readonly Student[],
    private readonly policy: Policy,
  ) {
    this.plans = students.map((student) => planFor(student, policy));
    const accepted = this.plans.flat().filter(({ admission }) => admission.kind === "accepted");
    const distinct = [...new Set(accepted.map(({ submission }) => submission))];
    this.places = new Map(distinct.map((submission, place) => [submission, place]));
    this.toGrade = distinct.map((submission, place) => ({ ...submission, id: String(place) }));
  }

  /** `graded` is in the order of `toGrade`, and `marks` are by the student's id. */
  resultsFrom(
    graded: readonly SubmissionResult[],
    checks: readonly CheckInfo[],
    marks: ReadonlyMap<string, Adjustment[]>,
  ): SubmissionResult[] {
    const appliesDeadline = this.policy.deadline !== undefined && this.students.some(isTimed);
    return this.students.map((student, index) => {
      const { id, name, email, group, markedLate } = student;
      const resultOf = (submission: Submission): SubmissionResult => {
        const result = graded[this.places.get(submission)!];
        // What the instructor put beside the download has no time either, and is meant to count.
        const mayBeLate = appliesDeadline && !isTimed(student) && submission.share;
        return mayBeLate ? scoreUngraded(result, checks, new Rejection("needs-review", MAY_BE_LATE)) : result;
      };
      const tried = this.plans[index].map(({ time, admission, submission }) => ({
        time,
        admission,
        result: admission.kind === "accepted" ? resultOf(submission) : undefined,
      }));
      return Object.assign(
        { id, name, email, group, markedLate },
        countAttempts(id, tried, checks, this.policy, marks.get(id)),
      );
    });
  }
}

/** Whether an attempt came after the student's deadline, with a penalty or too late to be graded. */
export function hasLateAttempt(student: Student, policy: Policy): boolean {
  const deadline = deadlineOf(student, policy) ?? Infinity;
  return student.attempts.some(({ time }) => time !== undefined && time > deadline);
}

/** An extension reaches the student's group too. */
function deadlineOf({ id, attempts }: Student, policy: Policy): number | undefined {
  return extended(policy.deadline, [id, ...attempts.flatMap(({ submitters }) => submitters ?? [])], policy);
}

function planFor(student: Student, policy: Policy): Planned[] {
  const { attempts } = student;
  if (!isTimed(student))
    return attempts.map((attempt) => ({ ...attempt, admission: { kind: "accepted", daysLate: 0 } }));
  const inOrder = attempts.toSorted((a, b) => a.time! - b.time!);
  const admissions = admit(
    inOrder.map(({ time }) => time!),
    deadlineOf(student, policy),
    policy,
  );
  return inOrder.map((attempt, index) => ({ ...attempt, admission: admissions[index] }));
}

import type { Policy } from "../assignment/policy";
import { Rejection } from "../results/rejection";
import type { Adjustment, CheckInfo, SubmissionResult } from "../results/results";
import { type Admission, admit, extended } from "../scoring/admission";
import { countAttempts } from "../scoring/attempts";
import { scoreUngraded } from "../scoring/score";
import { type Attempt, isTimed, type Student } from "./roster";
import type { Submission } from "./submission";

type PlannedAttempt = Attempt & { admission: Admission };

const MAY_BE_LATE = "The download does not say when it was handed in, so it may be late.";

/** Applies the policy to a class: first to choose the attempts to grade, and then to give each student one result. */
export class AttemptPlan {
  /** Each submission once, even if a group shares it. Its id is its index. */
  readonly toGrade: Submission[];
  private readonly attemptsByStudent: PlannedAttempt[][];
  private readonly indexes: Map<Submission, number>;

  constructor(
    private readonly students: readonly Student[],
    private readonly policy: Policy,
  ) {
    this.attemptsByStudent = students.map((student) => planFor(student, policy));
    const accepted = this.attemptsByStudent.flat().filter(({ admission }) => admission.kind === "accepted");
    const distinct = [...new Set(accepted.map(({ submission }) => submission))];
    this.indexes = new Map(distinct.map((submission, index) => [submission, index]));
    this.toGrade = distinct.map((submission, index) => ({ ...submission, id: String(index) }));
  }

  /** `graded` is in the order of `toGrade`, and `adjustments` are by student id. */
  resultsByStudent(
    graded: readonly SubmissionResult[],
    checks: readonly CheckInfo[],
    adjustments: ReadonlyMap<string, Adjustment[]>,
  ): SubmissionResult[] {
    const appliesDeadline = this.policy.deadline !== undefined && this.students.some(isTimed);
    return this.students.map((student, index) => {
      const resultOf = (submission: Submission): SubmissionResult => {
        const result = graded[this.indexes.get(submission)!];
        // Work that the instructor added beside the download has no time either, but is meant to count.
        const mayBeLate = appliesDeadline && !isTimed(student) && submission.share;
        return mayBeLate ? scoreUngraded(result, checks, new Rejection("needs-review", MAY_BE_LATE)) : result;
      };
      const attempts = this.attemptsByStudent[index].map(({ time, admission, submission }) => ({
        time,
        admission,
        result: admission.kind === "accepted" ? resultOf(submission) : undefined,
      }));
      const { id, name, email, group, upload, markedLate } = student;
      const counted = countAttempts(id, attempts, checks, this.policy, adjustments.get(id));
      return Object.assign({ id, name, email, group, upload, markedLate }, counted);
    });
  }
}

/** Whether any attempt came after the student's deadline, whether or not it is graded. */
export function hasLateAttempt(student: Student, policy: Policy): boolean {
  const deadline = deadlineOf(student, policy) ?? Infinity;
  return student.attempts.some(({ time }) => time !== undefined && time > deadline);
}

/** An extension for one member applies to the whole group. */
function deadlineOf({ id, attempts }: Student, policy: Policy): number | undefined {
  const groupMembers = attempts.flatMap(({ submitters }) => submitters ?? []);
  return extended(policy.deadline, [id, ...groupMembers], policy);
}

function planFor(student: Student, policy: Policy): PlannedAttempt[] {
  const { attempts } = student;
  if (!isTimed(student))
    return attempts.map((attempt) => ({ ...attempt, admission: { kind: "accepted", daysLate: 0 } }));
  const inOrder = attempts.toSorted((a, b) => a.time! - b.time!);
  const times = inOrder.map(({ time }) => time!);
  const admissions = admit(times, deadlineOf(student, policy), policy);
  return inOrder.map((attempt, index) => ({ ...attempt, admission: admissions[index] }));
}

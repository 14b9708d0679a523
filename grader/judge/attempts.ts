import type { Policy } from "../assignment/policy";
import { type Attempt, isTimed, namesOf, type Student } from "../intake/roster";
import type { Submission } from "../intake/submission";
import type { Adjustment, CheckInfo, SubmissionResult } from "../results/results";
import { type Admission, admit, extended } from "../scoring/admission";
import { countAttempts } from "../scoring/attempts";

type Planned = Attempt & { admission: Admission };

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
    return this.students.map(({ id, name, email, markedLate }, index) => {
      const tried = this.plans[index].map(({ time, admission, submission }) => ({
        time,
        admission,
        result: admission.kind === "accepted" ? graded[this.places.get(submission)!] : undefined,
      }));
      return Object.assign(
        { id, name, email, markedLate },
        countAttempts(id, tried, checks, this.policy, marks.get(id)),
      );
    });
  }
}

function planFor(student: Student, policy: Policy): Planned[] {
  const { attempts } = student;
  if (!isTimed(student))
    return attempts.map((attempt) => ({ ...attempt, admission: { kind: "accepted", daysLate: 0 } }));
  const inOrder = attempts.toSorted((a, b) => a.time! - b.time!);
  const admissions = admit(
    inOrder.map(({ time }) => time!),
    extended(policy.deadline, namesOf(student), policy),
    policy,
  );
  return inOrder.map((attempt, index) => ({ ...attempt, admission: admissions[index] }));
}

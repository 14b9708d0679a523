// Reads Gradescope's submission_metadata.json. Any part of it may be missing, or have a different type than documented.

import { readFileSync } from "node:fs";
import { decodeText } from "../../common/decode";
import { type Fields, fieldsOf } from "../../common/json";
import { InvalidTime, readTime } from "../../common/time";

export interface Metadata {
  /** Times are in milliseconds. Without this one, no policy can be applied. */
  submittedAt?: number;
  /** One student, or the members of a group. */
  students: Student[];
  /** Oldest first. */
  earlier: EarlierAttempt[];
  /** The parts that are present but unreadable. */
  damaged: string[];
}

export interface Student {
  /** The names under which the manifest may give them an extension. */
  ids: string[];
  dueDate?: number;
}

export interface EarlierAttempt {
  /** -Infinity if it is unreadable. The score then still counts, but the attempt starts no cooldown. */
  time: number;
  /** The score reported for it. Under "best", that may come from an earlier attempt. */
  score?: number;
  /** The attempt itself got no score, whatever was reported. */
  isUnscored: boolean;
  /** Gradescope includes these only for the latest attempt. */
  tests: object[];
}

export function readMetadata(file: string): Metadata {
  const { created_at, assignment, users, previous_submissions } = parsed(file);
  const damaged = new Set<string>();
  const listIn = (value: unknown, part: string): Fields[] => {
    if (!Array.isArray(value ?? [])) damaged.add(part);
    return listOfFields(value);
  };
  const dueDateIn = (holder: unknown): number | undefined => {
    const { due_date } = fieldsOf(holder);
    const time = timeIn(due_date);
    if (due_date && time === undefined) damaged.add("a due date");
    return time;
  };

  const submittedAt = timeIn(created_at);
  const listed = listIn(users, "the students");
  const students = (listed.length > 0 ? listed : [{}]).map((user: Fields) => ({
    ids: [user.email, user.sid, user.name].flatMap((id) => (typeof id === "string" ? id : [])),
    dueDate: dueDateIn(user.assignment) ?? dueDateIn(assignment),
  }));

  const others = listIn(previous_submissions, "the earlier attempts");
  const unscored = others.flatMap(({ results }) => fieldsOf(fieldsOf(results).extra_data).unscoredAttempts);
  const attempts = others.map((other) => attemptIn(other, unscored));
  if (attempts.some(({ time }) => time === -Infinity)) damaged.add("the time of an earlier attempt");
  // When an instructor runs an attempt again, later ones may be listed too.
  const earlier = attempts
    .filter(({ time }) => submittedAt === undefined || time < submittedAt)
    .sort((a, b) => a.time - b.time || (a.score ?? 0) - (b.score ?? 0));
  return { submittedAt, students, earlier, damaged: [...damaged] };
}

function attemptIn(fields: Fields, unscored: readonly unknown[]): EarlierAttempt {
  const time = timeIn(fields.submission_time) ?? -Infinity;
  const score = fields.autograder_error ? undefined : numberIn(fields.score);
  const { tests, visibility } = fieldsOf(fields.results);
  return {
    time,
    score,
    isUnscored: score === undefined || unscored.includes(time),
    tests: listOfFields(tests).map((test) => ({ visibility, ...test })),
  };
}

function parsed(file: string): Fields {
  try {
    return fieldsOf(JSON.parse(decodeText(readFileSync(file))));
  } catch {
    return {};
  }
}

function listOfFields(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fieldsOf) : [];
}

function numberIn(value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

function timeIn(value: unknown): number | undefined {
  try {
    return typeof value === "string" ? readTime(value, undefined) : undefined;
  } catch (error) {
    if (error instanceof InvalidTime) return undefined;
    throw error;
  }
}

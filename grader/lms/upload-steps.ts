import type { Lms } from "../results/results";

/** The paths of what there is to upload. */
export interface Uploads {
  sheet?: string;
  feedback?: string;
}

const PLACES = {
  canvas: {
    sheet: 'in Grades, with "Import".',
    feedback: `on the assignment's page, with "Re-Upload Submissions". Each upload adds a comment, so after a regrade keep only the new students' files in it.`,
  },
  moodle: {
    sheet:
      'with "Upload grading worksheet". Do this first: Moodle skips a row that has changed since the export.',
    feedback:
      'with "Upload multiple feedback files in a zip", which needs the feedback type "Feedback files".',
  },
};

/** What to upload, where, and in which order. */
export function uploadSteps(lms: Lms | undefined, uploads: Uploads): string[] {
  if (lms !== "canvas" && lms !== "moodle") return [];
  const kinds = (["sheet", "feedback"] as const).filter((kind) => uploads[kind]);
  const names = { sheet: "The sheet", feedback: "The feedback" };
  return kinds.flatMap((kind, index) => [
    `${kinds.length > 1 ? `${index + 1}. ` : ""}${names[kind]} to upload is ${uploads[kind]}`,
    `   Upload it ${PLACES[lms][kind]}`,
  ]);
}

/** In the order of writing. scores.csv is first: it is the one that a spreadsheet may hold open and locked. */
export const REPORT_FILES = ["scores.csv", "junit.xml", "results.json"] as const;

import path from "node:path";
import { folderWith } from "../testing/workspace";
import { readAdjustments } from "./adjustments";
import { readAttempts } from "./attempts";

const STUDENTS = [
  { id: "007", name: "Zoë O'Neil" },
  { id: "12", name: "Sam Lee" },
  { id: "13", name: "Sam Lee" },
  { id: "ada", group: "Team A" },
  { id: "bob", group: "Team A" },
];
const fileWith = (text) => path.join(folderWith({ "a.csv": text, "work/1/Main.ts": "" }), "a.csv");
const marksIn = (text) => Object.fromEntries(readAdjustments(fileWith(text), STUDENTS));
const attemptsIn = (text) =>
  readAttempts(fileWith(`student,submitted_at,path\n${text}`), { timezone: "UTC" }).students;

test.each([
  ["clean", 'student,points,reason\n007,-2.5,"Style, naming"\n'],
  ["from a German Excel", "\ufeffsep=;\r\nStudent;Points;Reason\r\n7;-2,5;Style, naming\r\n;;\r\n"],
  [
    "as Unicode text",
    Buffer.from('\ufeffstudent\tpoints\treason\r\n7.0\t(2.5)\t"Style, naming"\r\n', "utf16le"),
  ],
  [
    "with a title, other columns and another order",
    'Lab "3 marks\n\n REASON ,TA,"Student",points,\n "Style, naming", jo, 007 , −2.5,\n',
  ],
  ["as Moodle names a student", 'student,points,reason\nParticipant 7,-2.5,"Style, naming"'],
  ["with old Mac line ends, and a name", "student|points|reason\rzoe\u0308 o'neil|'-2.5|Style, naming"],
  [
    "as a class list, with its header twice",
    'student,points,reason\n12,,\nstudent,points,reason\n007,-2.50,"Style, naming"',
  ],
])("adjustments, %s", (_, text) => {
  expect(marksIn(text)).toEqual({ "007": [{ points: -2.5, reason: "Style, naming" }] });
});

test.each([
  ["Sam Lee,1,x", 'a.csv:3: "Sam Lee" could be any of 12 and 13'],
  ["008,1,x", 'there is no student "008" in this class. Only a student with a submission'],
  ["adda,1,x", 'Did you mean "ada"?'],
  ["12,-2,5,style", "more cells than the header"],
  ["12,10%,x", "must be a number"],
  ["12,,x", "must be a number"],
  ['12,"1,000",x', "decimals or thousands"],
  ["12,1,", "has no reason"],
  ['12,1,"open\n13,1,x', "a quotation mark on line 3 that is never closed"],
])("the adjustment %j is refused", (row, paragraphs) => {
  expect(() => marksIn(Buffer.from(`Marks\nstudent,points,reason\n${row}\n`, "latin1"))).toThrow(paragraphs);
});

test.each([
  ["Windows-1252", (text) => Buffer.from(text.replace("’", "\x92"), "latin1")],
  ["UTF-8 with no mark", (text) => text],
  ["UTF-8 with its first accent far down", (text) => text.replace("\n", `\n${"12,,\n".repeat(50_000)}`)],
])("names and reasons keep their letters in %s", (_, save) => {
  expect(marksIn(save("student,points,reason\nZoë O'Neil,1,Don’t repeat: très long\n"))).toEqual({
    "007": [{ points: 1, reason: "Don’t repeat: très long" }],
  });
});

test("a score may be given with or instead of points, and a group's name applies to each member", () => {
  const set = (score) => ({ points: 0, score, reason: "x" });
  expect(marksIn("student,score,reason\nTeam A,0,x\n12,,")).toEqual({ ada: [set(0)], bob: [set(0)] });
  expect(marksIn("student,points,score,reason\n12,,4.5,x\n13,1,4,x")).toEqual({
    12: [set(4.5)],
    13: [set(4), { points: 1, reason: "x" }],
  });
});

test.each([
  ["12,-2,x", "use the column points"],
  ["12,+2,x", "use the column points"],
  ["12,4/5,x", "the score must be a number"],
  ["12,4,x\n12,5,y", 'a.csv:3: an earlier row sets the score of "12" too'],
])("the score %j is refused", (rows, paragraphs) => {
  expect(() => marksIn(`student,score,reason\n${rows}\n`)).toThrow(paragraphs);
});

test("a table without its columns names them", () => {
  expect(() => marksIn("name,score\nada,1")).toThrow(
    "needs a header row with the columns student, points or score and reason",
  );
});

test("attempts are found beside their file, a repeated row counts once, and a missing path affects only its attempt", () => {
  const [ada, bob] = attemptsIn(
    "bob,25/3/2026 9:00,gone\nada,4/3/2026 9:00,work\\1\nada,4/3/2026 09:00:00,./work/1/\n",
  );
  expect(ada.attempts).toEqual([
    { time: Date.UTC(2026, 2, 4, 9), submission: { id: "ada", path: expect.stringMatching(/work.1$/) } },
  ]);
  expect(bob.attempts[0].submission.refusal).toBe('There is no file or folder "gone".');
});

test.each([
  ["", "lists no attempt"],
  ["ada,2026-03-04 9:00,", "a.csv:2: this row has no path"],
  ["ada,4/3/2026 9:00,work", 'a.csv:2: "4/3/2026 9:00" could have the day or the month first'],
  ["ada,2026-03-04 9:00,work\nAda,2026-03-05 9:00,work", "may be one student or two"],
  ["00101,2026-03-04 9:00,work\n101,2026-03-05 9:00,work", "may be one student or two"],
  ["101,2026-03-04 9:00,work\n１０１,2026-03-05 9:00,work", "may be one student or two"],
  ["1.23457E+11,2026-03-04 9:00,work", "a spreadsheet has rounded"],
])("the attempts %j are refused", (rows, paragraphs) => expect(() => attemptsIn(rows)).toThrow(paragraphs));

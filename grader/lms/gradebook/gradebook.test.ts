import path from "node:path";
import fc from "fast-check";
import { folderWith } from "../../testing/workspace";
import { fillGradebook } from "./fill";
import { openGradebook } from "./open";

const assignment = { name: "lab1", title: "Fish Tank" };

function open(sheet, column?) {
  return openGradebook(path.join(folderWith({ "sheet.csv": sheet }), "sheet.csv"), { column, assignment });
}

/** Scores are out of 7. A student is [id, score] or [id, score, more fields]. */
function fill(sheet, students, options = {}) {
  const gradebook = open(sheet, options.column);
  const submissions = students.map(([id, score, more]) => ({ id, score, maxScore: 7, ...more }));
  const { source = undefined } = { source: gradebook.lms, ...options };
  const { bytes, summary, notices } = fillGradebook(gradebook, { submissions, source });
  const said = notices.map(({ text, items = [] }) => [text, ...items].join(" | "));
  return { bytes: Buffer.from(bytes), text: Buffer.from(bytes).toString(), summary, said };
}

/** In a template, «before→after» marks a cell that is to change, and ‹this› what the upload leaves out. */
const before = (template) => template.replace(/«(.*?)→.*?»/g, "$1").replace(/[‹›]/g, "");
const after = (template) => template.replace(/«.*?→(.*?)»/g, "$1").replace(/‹.*?›/gs, "");

function expectFilled(template, students, options?) {
  const result = fill(before(template), students, options);
  expect(result.text).toBe(after(template));
  return result;
}

const saying = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

/** The upload has only the rows that are filled. */
const canvasWith = (rows, points = "10.00") =>
  `Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (55)\n    Points Possible,,,,,${points}\n` +
  rows.map((row) => (row.includes("«") ? `${row}\n` : `‹${row}\n›`)).join("");

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,‹Notes,Quiz (54),›Fish tank! (55)‹,Current Score›
,,,,,‹,,›Manual Posting‹,›
    Points Possible,,,,,‹,5.00,›10.00‹,(read only)›
"Núñez, Zoé",101,9001,zoe,A,‹"two
lines",4.00,›«→7.14»‹,80.00›
"O""Hara, Sam",102,9002,sam,A,‹,,›«3.00→10.00»‹,›
"=HYPERLINK(""x"")",103,9003,eve,A,‹,,›«""→"0.00"»‹,›
‹"Lee, Kim",104,9004,kim1,A,,,ex,
›"Lee, Kim",105,9005,kim2,A,‹,,›«→11.43»‹,›
‹"Poe, Al",106,9006,al,A,,,6.00,
"Roe, Jo",107,9007,jo,A,,,2.00,
"Doe, Bo",108,9008,bo,A,,,N/A,
"Student, Test",999,,abc,A,,,,
›`;
const CLASS = [
  ["101", 5],
  ["102", 7],
  ["103", 0],
  ["104", 7],
  ["105", 8],
  ["106", null],
  ["108", 7],
  ["200", 7, { name: "Roe, Jo" }],
];

const MOODLE_HEADER = `Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed","Last modified (grade)","Feedback comments"`;
const moodleWith = (rows) => `\uFEFF${MOODLE_HEADER}\n${rows.join("\n")}\n`;

describe("Canvas", () => {
  test("the upload has only our column and the rows that are filled, and everybody else is named", () => {
    const { summary, said } = expectFilled(CANVAS, CLASS);
    expect(summary).toBe('Filled 4 cells in the column "Fish tank! (55)", out of 10.');
    expect(said).toEqual(
      saying(
        /not in the gradebook: \| Roe, Jo \(200\)$/,
        /not in the class.* \| Roe, Jo \(107\)$/,
        /no score: \| Poe, Al \(106\)$/,
        /excused: \| Lee, Kim \(104\)$/,
        /other than a number: \| Doe, Bo \(108\): N\/A$/,
        /replaced: \| O"Hara, Sam \(102\): 3.00 became 10.00$/,
      ),
    );
  });

  const utf16 = (text) => Buffer.from(`\uFEFF${text.replace("Sam", "Ⱒ∊😀")}`, "utf16le");
  const separated = (text, delimiter) => text.replace(/,(?! [A-Z])/g, delimiter);
  test.each([
    ["a byte-order mark", (text) => `\uFEFF${text}`],
    ["UTF-16 with tabs", (text) => utf16(separated(text, "\t"))],
    ["big-endian UTF-16", (text) => utf16(text).swap16()],
    ["Windows-1252", (text) => Buffer.from(text, "latin1")],
    ["decomposed accents", (text) => text.normalize("NFD")],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["mixed line ends", (text) => text.replace("\n", "\r\n")],
    ["semicolons and decimal commas", (text) => separated(text, ";").replace(/(\d)\.(\d)/g, "$1,$2")],
    ["the older Muted row", (text) => text.replace("Manual Posting", "Muted")],
    ["other words", (text) => text.replace("Student,", "Alumno,").replace("Points Possible", "Puntos")],
  ])("a sheet saved with %s is written in the same way", (_, save) => {
    const { bytes, said } = fill(save(before(CANVAS)), CLASS);
    expect(bytes).toEqual(Buffer.from(save(after(CANVAS))));
    expect(said).toHaveLength(6);
  });

  test.each([
    ["a sep= line", (text) => `sep=,\n${text}`],
    ["title rows", (text) => `CS 1 (2026),,\n"Grades, final\n\n${text}`],
    ["empty rows", (text) => `${text.replace('\n"Poe', '\n\n,,,\n"Poe')}\n,,\n`],
    ["no final newline", (text) => text.trimEnd()],
  ])("a sheet saved with %s gives the same upload", (_, save) => {
    expect(fill(save(before(CANVAS)), CLASS).text).toBe(after(CANVAS));
  });

  test("names in two columns, a short row and a last cell with no line end", () => {
    const sheet =
      "LastName,FirstName,ID,Section,‹Quiz (1),›Lab 1 (2)\nPoints Possible,,,,‹5,›7\nLee,Kim,1,A«→,5»\nPoe,Al,2,A,‹,›«→0.3»";
    expect(
      expectFilled(sheet, [
        ["1", 5],
        ["2", 0.1 + 0.2],
      ]).said,
    ).toEqual([]);
  });

  test("a row that an unquoted comma has shifted is left alone", () => {
    const sheet =
      "Student,ID,Section,‹Quiz (1),›Lab 1 (2)\nPoints Possible,,,‹5,›7\nKim,1,A,‹4,›«→7»\n‹Al,2,A,B,4,\n›";
    expect(
      expectFilled(sheet, [
        ["1", 7],
        ["2", 7],
      ]).said[0],
    ).toMatch(/more cells than the header: \| Al, 2/);
  });

  test("whatever the names hold, only the grades change", () => {
    const name = fc.string({ unit: fc.constantFrom(...'",;\t\r\n= é😀a1') });
    const property = fc.property(fc.array(name, { minLength: 1, maxLength: 4 }), (names) => {
      const rows = names.map((each, id) => `"${each.replaceAll('"', '""')}",${id},,,A,«→10.00»`);
      expectFilled(
        canvasWith(rows),
        names.map((_, id) => [String(id), 7]),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test.each([
    [5, 7, "7.00", "5.00"],
    [1.005, 10, "10", "1.01"],
    [6.9999, 7, "10.00", "9.99"],
    [7, 7, "0.125", "0.125"],
    [-1, 10, "10.0", "-1.0"],
    [-0.001, 10, "10.00", "0.00"],
    [5, 7, '"10,00"', '"7,14"'],
    [5, 7, '"1,000.00"', "714.29"],
  ])("%d of %d, out of %s, is %s", (score, maxScore, points, grade) => {
    expectFilled(canvasWith([`Kim,1,,,A,«→${grade}»`], points), [["1", score, { maxScore }]]);
  });
});

describe("the column", () => {
  const sheet = (...headers) =>
    `Student,ID,Section,${headers},Final Score (2026)\nPoints Possible,,,${headers.map(() => 10)},(nur lesen)\nKim,1,A`;
  const SEVERAL = sheet("Lab 1.1 (7)", "Lab 11 (8)", "Quiz (9)", "Quiz (10)");

  test("is the one with the assignment's name or title", () => {
    expect(open(sheet("Lab 10 (7)", "LAB-1 (8)")).column).toBe("LAB-1 (8)");
    expect(open(sheet("Quiz (7)", "Fish Tank")).column).toBe("Fish Tank");
  });

  test.each(["Lab 11 (8)", "Lab 11", "lab11", "8", "(8)"])("is named by %s", (name) => {
    expect(open(SEVERAL, name).column).toBe("Lab 11 (8)");
  });

  test.each([
    [SEVERAL, undefined, '--column from "Lab 1.1 (7)", "Lab 11 (8)", "Quiz (9)" and "Quiz (10)".'],
    [sheet("Midterm Exam (77)"), undefined, '--column from "Midterm Exam (77)".'],
    [sheet("Lab 1 (7)", "Fish Tank (8)"), undefined, "several columns"],
    [SEVERAL, "Quiz", '--column from "Quiz (9)" and "Quiz (10)".'],
    [SEVERAL, "Final Score (2026)", 'no column "Final Score (2026)" that takes grades'],
    [sheet("Quiz (9)", "Quiz (9)"), "9", "delete all but one"],
  ])("is asked for where it is not obvious (%#)", (text, name, message) => {
    expect(() => open(text, name)).toThrow(message);
  });
});

describe("Moodle", () => {
  test("each row has its own maximum, which caps the grade", () => {
    const sheet = moodleWith([
      `"Participant 1","Kim Lee",k@x.edu,Submitted,«→71.43»,100.00,Yes,-,"Good,\n""so far"""`,
      `"Participant 2","Al Poe",a@x.edu,Submitted,«→50.00»,50.00,Yes,-,`,
      `"Participant 3","Jo Roe",j@x.edu,Submitted,20.00,100.00,No,-,`,
      `"Participant 4","Bo Doe",b@x.edu,Submitted,,,Yes,-,`,
      `"Participant 5","Di Moe",d@x.edu,Submitted,«→0.00»,100.00,Yes,-,`,
    ]);
    const { summary, said } = expectFilled(sheet, [
      ["1", 5],
      ["2", 14],
      ["3", 7],
      ["4", 7],
      ["5", -7],
    ]);
    expect(summary).toBe(`Filled 3 cells in the column "Grade", out of each row's maximum.`);
    expect(said).toEqual(
      saying(
        /cannot be changed: \| Jo Roe \(3\)$/,
        /no usable maximum: \| Bo Doe \(4\)$/,
        /^Capped.* \| Al Poe \(2\): 100.00 became 50.00 \| Di Moe \(5\): -100.00 became 0.00$/,
      ),
    );
  });

  test.each([
    `ID,Name,Institution,Matrikelnummer,Status,Gruppe,Bewerter/in,Bewertung,Bestwertung,Workflow,Änderbar,Zuletzt,Text
Teilnehmer/in1,Kim Lee,,2,Abgegeben,1,,«→"71,43"»,"100,00",Unbewertet,Ja,-,5
Teilnehmer/in2,Al Poe,,1,Abgegeben,1,,,"100,00",Freigegeben,Nein,-,5`,
    "Идентификатор;Статус;Оценка;Максимум;Изменяема;Дата\nУчастник 1;Сдано;«→71.43»;100;Да;-\nУчастник 2;Сдано;;100;Нет;-",
    "Kitambulisho,Jina,Hali,Alama,Upeo,Badilika,Tarehe\nMshiriki 1,Kim,Tayari,«→71.43»,100.00,Ndiyo,-",
  ])("the columns are found by their layout in another language (%#)", (sheet) => {
    expectFilled(sheet, [
      ["1", 5],
      ["2", 7],
    ]);
  });

  test("all but the grades stays as it was: a title, empty rows, the encoding, and full-width digits", () => {
    const sheet = `CS 1\r\n\r\n${MOODLE_HEADER}\n,,\nParticipant 1, Zoé ,,Sent,«→7»,7,Yes,-,"Très\r\nbien"\n\n`;
    const [given, due] = [before, after].map((side) => Buffer.from(side(sheet), "latin1"));
    expect(fill(given, [["1", 7]]).bytes).toEqual(due);
    expectFilled(moodleWith(["Participant １,Kim,,Sent,«５→7»,７,Yes"]), [["1", 7]]);
  });

  test("where the layout leaves doubt, it asks", () => {
    const sheet =
      "Kitambulisho,Jina,Idara,Namba,Hali,Alama,Upeo,Badilika\nMshiriki 1,Kim,,77,Tayari,«→100»,100,Ndiyo";
    expect(() => open(before(sheet))).toThrow('--column from "Idara" and "Alama".');
    expectFilled(sheet, [["1", 7]], { column: "Alama" });
  });
});

describe("Moodle's groups", () => {
  const HEADERS = {
    English: "Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed",
    German: "ID,Name,Status,Gruppe,Bewertung,Bestwertung,Änderbar",
  };
  const sheetOf = (header, members) =>
    [
      header,
      ...members.map(([id, name, group, grade]) => `Participant ${id},${name},Sent,${group},${grade},7,Yes`),
    ].join("\n");

  test.each(Object.entries(HEADERS))(
    "each member gets the grade, and not who has the group's number (%s)",
    (_, header) => {
      const sheet = sheetOf(header, [
        [1, "Kim Lee", "Team A", "«→7»"],
        [2, "Al Poe", "Team A", "«→7»"],
        [12, "Jo Roe", "R&D: team_2", "«→5»"],
        [13, "Bo Doe", "Team C", ""],
        [14, "Di Moe", "Default group", "«→3»"],
      ]);
      const { said } = expectFilled(sheet, [
        ["12", 7, { name: "Team A" }],
        ["13", 5, { name: "Ramp;D team 2" }],
        ["14", 1, { name: "Renamed" }],
        ["Default group", 3, { name: "Default group" }],
      ]);
      expect(said).toEqual(saying(/not in the gradebook: \| Renamed \(group 14\)$/, /Bo Doe \(13\)$/));
    },
  );

  test("two groups of one name fill nobody's cell", () => {
    const sheet = sheetOf(HEADERS.English, [
      [12, "Kim Lee", "Team", ""],
      [13, "Al Poe", "Team", ""],
    ]);
    const { said } = expectFilled(sheet, [
      ["12", 7, { name: "Team" }],
      ["13", 5, { name: "Team" }],
    ]);
    expect(said[0]).toMatch(/Team \(group 12\) \| Team \(group 13\)$/);
  });

  test("nor does a group's number, in a sheet without its groups", () => {
    const { said } = expectFilled(moodleWith(["Participant 12,A Lee,,Sent,,7,Yes"]), [
      ["12", 7, { name: "Team A" }],
    ]);
    expect(said).toEqual(saying(/needs its Group column/));
  });

  test("even where a group is named after its members", () => {
    const sheet = moodleWith(["Participant 12,Ada Lee,,Sent,,7,Yes", "Participant 13,Bob Ray,,Sent,,7,Yes"]);
    const { said } = expectFilled(sheet, [
      ["12", 7, { name: "Lee and Ray" }],
      ["13", 5, { name: "Young and Fox" }],
    ]);
    expect(said).toEqual(saying(/needs its Group column/));
  });

  test.each(["Lee Kim", "Kim Married", "Participant"])(
    "one participant's work, as %s, is theirs alone",
    (name) => {
      const sheet = sheetOf(HEADERS.English, [
        [1, "Kim Lee", "Team A", "«→7»"],
        [2, "Al Poe", "Team A", ""],
      ]);
      expectFilled(sheet, [["1", 7, { name }]]);
    },
  );
});

describe("matching", () => {
  const sheet = (kim = "", al = "") =>
    canvasWith([`Kim,1,2,kim@x.edu,A,${kim}`, `Al,2,30,al@x.edu,A,${al}`], "7");

  test.each([
    ["canvas", [["2", 5]], sheet("", "«→5»"), "7."],
    [
      undefined,
      [
        ["1", 4],
        ["2", 5],
      ],
      sheet("«→4»", "«→5»"),
      "7.",
    ],
    [
      undefined,
      [
        ["002", 4],
        ["030", 5],
      ],
      sheet("«→4»", "«→5»"),
      '"SIS User ID".',
    ],
    ["gradescope", [["2", 4]], sheet("«→4»"), '"SIS User ID".'],
    ["gradescope", [["1", 4, { email: "AL@x.edu" }]], sheet("", "«→4»"), '"SIS Login ID".'],
  ])("a class from %s with %j uses the one column that fits", (source, students, template, ending) => {
    expect(expectFilled(template, students, { source }).summary.slice(-ending.length)).toBe(ending);
  });

  test("Moodle's email addresses fit a class from Gradescope", () => {
    const rows = ["Participant 1,Kim,k@x.edu,Sent,,7,Yes", "Participant 2,Al,a@x.edu,Sent,«→4»,7,Yes"];
    expectFilled(moodleWith(rows), [["1", 4, { email: "a@x.edu" }]], { source: "gradescope" });
  });

  test.each([
    ["gradescope", [["1", 7]], /do not fit the sheet's "SIS User ID" and "SIS Login ID"/],
    [undefined, [["Kim", 7]], /never matched by name/],
    [undefined, [["2", 7]], /"ID" and "SIS User ID" equally well/],
  ])("a class from %s with %j fills nothing, and is told why", (source, students, reason) => {
    expect(expectFilled(sheet(), students, { source }).said).toEqual(saying(reason));
  });

  test("a class from the other LMS is refused before it is graded", () => {
    const file = path.join(folderWith({ "sheet.csv": sheet() }), "sheet.csv");
    expect(() => openGradebook(file, { assignment }, "moodle")).toThrow(/from Moodle and .* from Canvas/);
  });

  test("one number in common is treated as a coincidence", () => {
    const text = canvasWith(["Kim,1,,,A,", "Al,2,,,A,", "Jo,3,,,A,"]);
    const { said } = expectFilled(
      text,
      [
        ["3", 7],
        ["50", 7],
        ["51", 7],
      ],
      { source: undefined },
    );
    expect(said).toEqual(saying(/do not fit/));
  });

  test("mangled ids and repeated rows give the right result or a notice", () => {
    const rows = [
      "Kim,11.0,,,A,«→7»",
      "Al,1.23E+05,,,A,",
      "Jo,13,,,A,«→7»",
      "Jo,13,,,A,«→7»",
      "Bo,14,,,A,EX",
      "Bo,14,,,A,",
      "Di,15,,,A,B,3",
      "Moe, Ed,16,,,A,",
      "Cy,17,,,A,",
    ];
    const ids = ["11", "123000", "13", "14", "17", "017"];
    const { said } = expectFilled(
      canvasWith(rows, "7"),
      [...ids, "15"].map((id) => [id, 7]),
    );
    expect(said).toEqual(
      saying(
        /more cells than the header: \| Moe, Ed, 16, A \| Di, 15, A, B$/,
        /damaged.* \| Al \(1.23E\+05\)$/,
        /same id: \| Bo \(14\) \| 14 \| Cy \(17\) \| 17 \| 017$/,
        /not in the gradebook: \| 123000 \| 15$/,
        /more than once.* \| Jo \(13\)$/,
      ),
    );
  });
});

describe("refusals", () => {
  const row = ["Kim,1,,,A,"];
  test.each([
    ["is a workbook", "PK\x03\x04…"],
    ["is neither", ""],
    ["is neither", "First name,Last name,ID number,Email address,Lab 1 (Real)\nKim,Lee,1,k@x.edu,-"],
    ["is neither", "Student,SIS User ID,ID,Section,Lab 1 (5)\nPoints Possible,,,,10\nKim,9,1,A,"],
    ["larger than 20 MB", Buffer.alloc(20 * 2 ** 20 + 1)],
    ["more than 2000000 cells", `Student,ID${",".repeat(20_000)}${"\nKim,1".repeat(100)}`],
    ["more than 200000 rows", `Student,ID\n${",\n".repeat(200_000)}`],
    ["never closed", canvasWith(['"Kim,1,,,A,'])],
    ["no assignment's column", "Student,ID,Section,Current Score\nPoints Possible,,,(read only)"],
    ['no "Points Possible" row', "Student,ID,Section,Lab 1 (5)\nKim,1,A,3"],
    ['"0.00" as the Points Possible', canvasWith(row, "0.00")],
    ["nothing as the Points Possible", canvasWith(row, "")],
    ["read in two ways", canvasWith(row, "1.000")],
    ["has no student", moodleWith([])],
    ['"0.00" as its "Maximum grade"', moodleWith(["Participant 1,Kim,,Sent,,0.00,Yes"])],
    [
      "by a scale",
      'Identifier,Status,Grade,Scale,Grade can be changed\nParticipant 1,Sent,,"Fail\nPass",Yes',
    ],
    ["by a scale", 'ID,Status,Bewerter,Bewertung,Skala,Änderbar\nTeilnehmer/in1,Da,,2,"1\n2",Ja'],
  ])("%s (%#)", (message, sheet) => {
    expect(() => open(typeof sheet === "string" ? before(sheet) : sheet)).toThrow(message);
  });

  test("a missing file and a folder", () => {
    const folder = folderWith();
    const opening = (file) => () => openGradebook(file, { assignment });
    expect(opening(folder)).toThrow(`The gradebook ${folder} is not a file.`);
    expect(opening(path.join(folder, "none.csv"))).toThrow("does not exist.");
  });
});

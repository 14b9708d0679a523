import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { strToU8, zipSync } from "fflate";
import { DEFAULT_LIMITS } from "../../assignment/limits";
import { glimpseOf } from "../../intake/glimpse";
import { readSubmission } from "../../intake/read";
import type { Roster } from "../../intake/roster";
import type { Submission } from "../../intake/submission";
import { testNeeding, testOnUnix } from "../../testing/needs";
import { type Files, folderWith } from "../../testing/workspace";
import { gatherRoster } from "./gather";

const INDEX_RECORD = "PK\x01\x02";
const INDEX_END = "PK\x05\x06";
const HEADER_LENGTH = { local: 30, index: 46 };

const mapFiles = (files: Files, rename: (name: string) => string): Files =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [rename(name), content]));
const zip = (files: Files, more = {}): Buffer => {
  const bytes = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
  return Buffer.from(zipSync({ ...Object.fromEntries(bytes), ...more }));
};
const saved = (bytes: Buffer, name = "download.zip") => path.join(folderWith({ [name]: bytes }), name);
const entriesOf = (folder: string) => readdirSync(folder).map((name) => path.join(folder, name));
const gather = (...paths: string[]) => gatherRoster(paths, {});
const idsOf = ({ students }: Roster) => students.map(({ id }) => id);

/** Its source files by path, or why it has none. */
async function read(submission: Submission) {
  const limits = { ...DEFAULT_LIMITS, submissionMB: 0.1, files: 5, depth: 2 };
  const options = {
    limits,
    isSource: (name: string) => name.endsWith(".ts"),
    isData: () => false,
    holdsWork: (files: unknown[]) => files.length > 0,
  };
  return readSubmission(JSON.parse(JSON.stringify(submission)), options).then(
    ({ files }) => Object.fromEntries(files.map(({ path, text }) => [path, text])),
    ({ status, message }) => `${status}: ${message}`,
  );
}

async function workOf({ students }: Roster) {
  const rows = students.map(async ({ id, attempts }) => [id, await read(attempts[0].submission)]);
  return Object.fromEntries(await Promise.all(rows));
}

const peopleOf = ({ students }: Roster) =>
  students.map((each) => ({ ...each, attempts: undefined, upload: undefined }));

const CANVAS = {
  "smithjo_101_5001_Main.ts": "a",
  "smithjo_101_5002_2_3_Helper.ts": "b",
  "smithjo_LATE_102_5003_Main.ts": "c",
  "de_la_pen\u0303a_r2_late_103_5004_work.zip": zip({ "src/Main.ts": "d" }),
  "LATE_anon_104_5005_Main.ts": "e",
  "typist_105_text.html": "<p>f</p>",
  "stray.ts": "",
  ".DS_Store": "",
};
const MOODLE = {
  "Smith, Jo_11_assignsubmission_file_/Main.ts": "a",
  "Smith, Jo_11_assignsubmission_file_/lib/Helper.ts": "b",
  "Smith, Jo_11_assignsubmission_onlinetext_/onlinetext.html": "",
  "Smith, Jo_12_assignsubmission_file/Main.ts": "c",
  "Zoe\u0308_2_B_13_assignsubmission_file_x_11_assignsubmission_file_Main.ts": "d",
  "Empty_14_assignsubmission_file_/": "",
  "grades.csv": "",
};
const record = (number: number, time: string, ...people: string[][]) =>
  [
    `submission_${number}:\n  :submitters:`,
    ...people.map(([name, sid, email]) => `  - :name: ${name}\n    :sid: ${sid}\n    :email: ${email}`),
    `  :created_at: ${time}\n  :results:\n    output: |-\n      :sid: 9\n  :history:\n  - :id: 1\n  :score: 1.0\n`,
  ].join("\n");
const NOON = "2026-04-26 12:00:00.861687000 Z";
const ADA = ["Ada", "'007'", "ada@example.edu"];
const METADATA = [
  "---\n",
  record(2, "2026-04-26 09:00:00.000000000 -04:00", ADA),
  record(1, NOON, ADA, ["Zoe\u0308", "", "zoe@example.edu"]),
  record(3, NOON, ["Nameless", "", ""]),
].join("");
const GRADESCOPE = {
  "submission_1/Main.ts": "a",
  "submission_1/Helper.ts": "b",
  "submission_2/Main.ts": "c",
  "submission_3/Main.ts": "d",
  "submission_metadata.yml": METADATA,
};
const exported = (files: Files) => saved(zip(mapFiles(files, (name) => `assignment_5_export/${name}`)));

const FORMS: Record<string, (files: Files) => string[]> = {
  zipped: (files) => [saved(zip(files))],
  unpacked: (files) => [folderWith(files)],
  "as its entries": (files) => entriesOf(folderWith(files)),
  "zipped again on a Mac": (files) => [
    saved(
      zip({
        ...mapFiles(files, (name) => `__MACOSX/week 1/._${name}`),
        ...mapFiles(files, (name) => `week 1/${name}`),
      }),
    ),
  ],
};

describe.each(Object.entries(FORMS))("a download, %s", (_, pathsOf) => {
  test("from Canvas", async () => {
    const roster = await gather(...pathsOf(CANVAS));
    expect(peopleOf(roster)).toEqual([
      { id: "101", name: "smithjo" },
      { id: "102", name: "smithjo", markedLate: true },
      { id: "103", name: "de_la_peña_r2", markedLate: true },
      { id: "104", markedLate: true },
      { id: "105", name: "typist" },
    ]);
    expect(await workOf(roster)).toEqual({
      101: { "Main.ts": "a", "2_3_Helper.ts": "b" },
      102: { "Main.ts": "c" },
      103: { "work.zip/src/Main.ts": "d" },
      104: { "Main.ts": "e" },
      105: {},
    });
    expect(roster).toMatchObject({
      source: "canvas",
      unclaimed: [{ entry: expect.stringMatching(/stray\.ts$/), reason: expect.stringContaining("Canvas") }],
    });
  });

  test("from Moodle", async () => {
    const roster = await gather(...pathsOf(MOODLE));
    expect(roster.students.map(({ name }) => name)).toEqual(["Smith, Jo", "Smith, Jo", "Zoë_2_B", "Empty"]);
    expect(await workOf(roster)).toEqual({
      11: { "Main.ts": "a", "lib/Helper.ts": "b" },
      12: { "Main.ts": "c" },
      13: { "x_11_assignsubmission_file_Main.ts": "d" },
      14: {},
    });
    expect(roster).toMatchObject({ source: "moodle", unclaimed: [{ entry: expect.stringMatching(/csv$/) }] });
  });

  test("from Gradescope", async () => {
    const roster = await gather(...pathsOf(GRADESCOPE));
    expect(roster).toMatchObject({ source: "gradescope", unclaimed: [] });
    expect(peopleOf(roster)).toEqual([
      { id: "007", name: "Ada", email: "ada@example.edu" },
      { id: "3", name: "Nameless" },
      { id: "zoe@example.edu", name: "Zoë", email: "zoe@example.edu" },
    ]);
    const [{ attempts }, , partner] = roster.students;
    expect(attempts.map(({ time }) => new Date(time!).toISOString())).toEqual([
      "2026-04-26T12:00:00.861Z",
      "2026-04-26T13:00:00.000Z",
    ]);
    expect(await read(attempts[0].submission)).toEqual({ "Main.ts": "a", "Helper.ts": "b" });
    expect(await read(attempts[1].submission)).toEqual({ "Main.ts": "c" });
    expect(partner.attempts[0].submission).toBe(attempts[0].submission);
  });

  test.each([
    [{ "ada_101_5001_Main.java": "", "ada_101_5002_Drink.java": "", "notes.txt": "" }, ["101"]],
    [{ "Ada_7_assignsubmission_file/Main.java": "" }, ["7"]],
    [{ "ada_1_11_Main.java": "", "bob_2_12_Main.java": "" }, ["1", "2"]],
  ])("of few students: %j", async (files, ids) => {
    const roster = await gather(...pathsOf(files));
    expect(idsOf(roster)).toEqual(ids);
    expect(glimpseOf([roster.students[0].attempts[0].submission]).join()).toContain("Main.java");
  });

  test.each([
    [["lab_1_2_Main.ts"]],
    [["lab_1_2_Main.ts", "lab_2_1_Helper.ts"]],
    [["lab_10_101_Main.ts", "lab_11_102_Helper.ts"]],
    [["hw_2026_03_Main.ts"]],
    [["cs_101_2026_ada.ts", "cs_101_2026_bob.ts"]],
    [["Main.ts", "ada_101_5001_Main.ts"]],
    [["Main.ts", "input_10_100_a.txt", "output_20_200_a.txt"]],
    [["Main.ts", "Ada_7_assignsubmission_file/Main.ts"]],
    [["submission_1/Main.ts", "submission_2/Main.ts"]],
  ])("is not what %j is", async (names) => {
    const roster = await gather(...pathsOf(Object.fromEntries(names.map((name) => [name, ""]))));
    expect(roster.source).toBeUndefined();
    expect(roster.students[0].attempts[0].submission.share).toBeUndefined();
  });
});

describe("several paths", () => {
  test("sections are joined, and a student who is in both with different files needs review", async () => {
    const first = { "ada_101_5001_Main.ts": "a", "bob_102_5002_Main.ts": "b", "cy_103_5003_Main.ts": "c" };
    const second = { "ada_101_5001_Main.ts": "a", "bob_102_5004_Main.ts": "new", "notes.txt": "" };
    const roster = await gather(saved(zip(second), "b.zip"), folderWith(first));
    expect(await workOf(roster)).toEqual({
      101: { "Main.ts": "a" },
      102: expect.stringMatching(/^needs-review: .*more than one download/),
      103: { "Main.ts": "c" },
    });
    expect(roster.unclaimed).toMatchObject([{ entry: "b.zip/notes.txt" }]);
  });

  test("a submission and a sheet may be given along with a download", async () => {
    const folder = folderWith({ "a.zip": zip(MOODLE), "by-mail/Main.ts": "", "sheet.csv": "" });
    const roster = await gather(...entriesOf(folder));
    expect(idsOf(roster)).toEqual(["11", "12", "13", "14", "by-mail"]);
    expect(roster.unclaimed.map(({ entry }) => entry)).toEqual(["grades.csv", "sheet.csv"]);
  });

  test("one under a student's number replaces their work, with a notice", async () => {
    const roster = await gather(...entriesOf(folderWith({ "a.zip": zip(MOODLE), "12/Main.ts": "fixed" })));
    expect([roster.students[1].name, (await workOf(roster))[12]]).toEqual([
      "Smith, Jo",
      { "Main.ts": "fixed" },
    ]);
    expect(roster.unclaimed.map(({ entry }) => entry)).toContain("the work of 12");
  });

  test("a group's work is replaced under its name, since its number may be a participant's", async () => {
    const withMembers = (all) =>
      all.flatMap((each) =>
        each.id === "14" ? ["1", "2"].map((id) => ({ ...each, id, group: "Empty" })) : each,
      );
    const beside = (name: string) =>
      gatherRoster(entriesOf(folderWith({ "a.zip": zip(MOODLE), [`${name}/Main.ts`]: "new" })), {
        withMembers,
      });
    const roster = await beside("Empty");
    expect(idsOf(roster)).toEqual(["1", "11", "12", "13", "2"]);
    expect(await workOf(roster)).toMatchObject({ 1: { "Main.ts": "new" }, 2: { "Main.ts": "new" } });
    await expect(beside("14")).rejects.toThrow("Name it after the group");
  });

  test("Canvas's anonymous ids may have letters", async () => {
    const files = { "anon_aB3xZ_9001_Main.ts": "a", "LATE_anon_7kQ2m_9002_Main.ts": "b" };
    expect(await workOf(await gather(saved(zip(files))))).toEqual({
      aB3xZ: { "Main.ts": "a" },
      "7kQ2m": { "Main.ts": "b" },
    });
  });

  test("a Gradescope student whose number appears on only one submission is one student", async () => {
    const metadata =
      record(1, NOON, ADA) +
      record(2, NOON, ["Ada", "", "ada@example.edu"]) +
      record(3, NOON, ["Bo", "8", ""]);
    expect(idsOf(await gather(exported({ ...GRADESCOPE, "submission_metadata.yml": metadata })))).toEqual([
      "007",
      "8",
    ]);
  });

  test.each([
    [{ "a/ada_101_5001_Main.ts": "", "b/Main.ts": "", "c/Main.ts": "" }],
    [{ "a/cs_101_2026_Main.ts": "", "b/cs_101_2026_Main.ts": "", "c/cs_101_2026_Main.ts": "" }],
  ])("an ordinary class keeps its ids: %j", async (files) => {
    expect(idsOf(await gather(...entriesOf(folderWith(files))))).toEqual(["a", "b", "c"]);
  });

  const LIKE_A_DOWNLOAD = {
    Canvas: { "ada_101_5001_Main.ts": "", "bob_102_5002_Helper.ts": "" },
    Moodle: { "Ada_1_assignsubmission_file/Main.ts": "", "Bob_2_assignsubmission_file/Main.ts": "" },
    Gradescope: { "submission_1/Main.ts": "", "submission_2/Main.ts": "", "submission_metadata.yml": "" },
  };
  test.each(Object.entries(LIKE_A_DOWNLOAD))(
    "a student whose files are named as by %s keeps their row",
    async (_, files) => {
      const within = (folder: string) => mapFiles(files, (name) => `${folder}/${name}`);
      const plain = zip({ "Main.ts": "" });
      for (const [paths, ids] of [
        [{ ...within("a"), "b/Main.ts": "" }, "ab"],
        [{ ...within("a"), ...within("b"), "c/Main.ts": "" }, "abc"],
        [{ ...within("a"), ...within("b"), ...within("c") }, "abc"],
        [{ "a.zip": zip(files), "b.zip": plain }, "ab"],
        [{ "a.zip": zip(files), "b/Main.ts": "", "c/Main.ts": "" }, "abc"],
      ] as const)
        expect(idsOf(await gather(...entriesOf(folderWith(paths))))).toEqual([...ids]);
    },
  );

  test("a download of two counts by its usual name, as the only zip, or as its entries", async () => {
    const { Canvas: files } = LIKE_A_DOWNLOAD;
    const idsIn = async (paths: Files) => idsOf(await gather(...entriesOf(folderWith(paths)))).join();
    expect(await idsIn({ "submissions.zip": zip(files), "a.zip": zip({}), "b/": "" })).toBe("101,102,a,b");
    expect(await idsIn({ "lab.zip": zip(files), "a/": "" })).toBe("101,102,a");
    expect(await idsIn({ ...files, "a/": "", "b/": "" })).toBe("101,102,a,b");
  });

  test("downloads of two systems are refused", async () => {
    await expect(gather(folderWith(CANVAS), folderWith(MOODLE))).rejects.toThrow("one at a time");
  });

  test("one folder of a Gradescope export is still its student's", async () => {
    const folder = folderWith(mapFiles(GRADESCOPE, (name) => `assignment_5_export/${name}`));
    expect(idsOf(await gather(path.join(folder, "assignment_5_export/submission_2")))).toEqual(["007"]);
  });
});

describe("a Canvas name with more than two numbers", () => {
  const ownersOf = async (names: string[], userIds?: string[]) => {
    const download = saved(zip(Object.fromEntries(names.map((name) => [name, ""]))));
    const work = await workOf(await gatherRoster([download], { userIds: userIds && new Set(userIds) }));
    return Object.entries(work).map(
      ([id, files]) => `${id} ${typeof files === "string" ? files : Object.keys(files)}`,
    );
  };

  // prettier-ignore
  test.each([
    [["team_1_48211_9900101_Main.ts"], undefined, ["48211 Main.ts"]],
    [["team_1_48211_9900101_Main.ts", "team_2_LATE_305_9900140_Main.ts"], undefined, ["305 Main.ts", "48211 Main.ts"]],
    [["team_1_48211_9900101_Main.ts", "lab_2_b_3_4_48305_9900140_1_Main.ts"], undefined, ["48211 Main.ts", "48305 1_Main.ts"]],
    [["team_1_48211_9900101_Main.ts", "team_2_48305_text.html"], undefined, ["48211 Main.ts", "48305 "]],
    [["team_1_48211_9900101_Main.ts", "ada_1_9900140_Main.ts"], ["1", "48211"], ["1 Main.ts", "48211 Main.ts"]],
    [["ada_48211_9900101_2026_Main.ts"], undefined, ["48211 2026_Main.ts"]],
    [["ada_48211_9900101_20260307_Main.ts"], ["48211"], ["48211 20260307_Main.ts"]],
    [["ada_48211_9900101_20260307_Main.ts", "cs_2026_48305_9900140_Main.ts", "cy_48400_9900150_Main.ts"], undefined, ["48211 20260307_Main.ts", "48305 Main.ts", "48400 Main.ts"]],
    [["ada_101_5001_6000_a.ts", "ada_101_5002_b.ts", "bob_4000_5003_b.ts"], undefined, ["101 6000_a.ts,b.ts", "4000 b.ts"]],
    [["cs_2026_48305_9900140_Main.ts"], undefined, [expect.stringMatching(/^cs_2026_\S+ needs-review: .*which of 2026 and 48305/)]],
  ])("%j, with the gradebook's ids %j", async (names, userIds, owners) => {
    expect(await ownersOf(names, userIds)).toEqual(owners);
  });
});

describe("Gradescope's metadata", () => {
  const { "submission_metadata.yml": metadata, ...folders } = GRADESCOPE;
  const withMetadata = (text: string) => gather(exported({ ...folders, "submission_metadata.yml": text }));

  test.each([[undefined], [""], ["submission_1: [\n"], ["just words"]])("%j costs no work", async (text) => {
    const roster = await (text === undefined ? gather(exported(folders)) : withMetadata(text));
    expect(await workOf(roster)).toMatchObject({ 1: { "Main.ts": "a" }, 2: { "Main.ts": "c" }, 3: {} });
    expect(roster.unclaimed).toMatchObject([{ entry: "assignment_5_export/submission_metadata.yml" }]);
  });

  test("may be saved on Windows", async () => {
    const roster = await withMetadata(`\ufeff${metadata.replaceAll("\n", "\r\n")}`);
    expect(idsOf(roster)).toEqual(["007", "3", "zoe@example.edu"]);
  });

  test("never makes one student of two, nor loses one whose folder is missing", async () => {
    const roster = await withMetadata(
      record(1, "soon", ["A", "none", "a@example.edu"]) +
        record(2, NOON, ["B", "none", "b@example.edu"]) +
        record(4, NOON, ["C", "3", "c@example.edu"]),
    );
    expect(await workOf(roster)).toEqual({
      "a@example.edu": { "Main.ts": "a", "Helper.ts": "b" },
      "b@example.edu": { "Main.ts": "c" },
      submission_3: { "Main.ts": "d" },
      3: expect.stringMatching(/^needs-review: .*lacks its files/),
    });
    expect(roster.students[1].attempts[0]).toMatchObject({
      time: undefined,
      submission: { share: { notes: [expect.stringContaining('"soon"')] } },
    });
  });
});

describe("one bad entry costs only its student", () => {
  const OWN = "Eve_2_assignsubmission_file/";
  const VICTIM = `${OWN}Main.ts`;
  const classmates = {
    "Ada_1_assignsubmission_file/Main.ts": "a",
    "Bob_3_assignsubmission_file/Main.ts": "b",
  };
  const classWith = (more = {}) => zip({ ...classmates, [VICTIM]: "e".repeat(300) }, more);
  const flipped = (header: keyof typeof HEADER_LENGTH, offset: number, bits = 1) => {
    const bytes = classWith();
    const name = header === "local" ? bytes.indexOf(VICTIM) : bytes.lastIndexOf(VICTIM);
    bytes[name - HEADER_LENGTH[header] + offset] ^= bits;
    return bytes;
  };
  const pointingAtClassmate = () => {
    const bytes = classWith();
    bytes.writeUInt32LE(0, bytes.lastIndexOf(VICTIM) - 4);
    return bytes;
  };
  const empty = new Uint8Array();

  test.each([
    ["checksum", flipped("index", 16)],
    ["is damaged", flipped("local", HEADER_LENGTH.local + VICTIM.length, 6)],
    ["local file header", flipped("local", 0)],
    ["misnames", flipped("index", HEADER_LENGTH.index + 4, 4)],
    ["misnames", pointingAtClassmate()],
    ["password", flipped("index", 8)],
    ["method 9", flipped("index", 10)],
    ["larger than it says", flipped("index", 25)],
    ["leads outside", classWith({ [`${OWN}../Ada_1_assignsubmission_file/Main.ts`]: empty })],
    ["leads outside", classWith({ [`/${OWN}a.ts`]: empty })],
    ["leads outside", classWith({ "Eve_2_assignsubmission_file_../a.ts": empty })],
    ["is a link", classWith({ [`${OWN}a.ts`]: [strToU8("../x"), { os: 3, attrs: 0o120777 << 16 }] })],
    ["two different files", classWith({ "Eve_2_assignsubmission_file_Main.ts": empty })],
    ["different names", classWith({ "Ivy_2_assignsubmission_file/a.ts": empty })],
    ["limits.submissionMB", classWith({ [`${OWN}zeros.bin`]: new Uint8Array(2 ** 20) })],
    ["limits.depth", classWith({ [`${OWN}a/b/c/d.ts`]: empty })],
    ["limits.files", classWith(Object.fromEntries([..."abcde"].map((name) => [OWN + name, empty])))],
  ])("%s", async (reason, bytes) => {
    const work = await workOf(await gather(saved(bytes)));
    expect(work).toMatchObject({ 1: { "Main.ts": "a" }, 3: { "Main.ts": "b" } });
    expect(work[2]).toMatch(new RegExp(`^needs-review: .*${reason}`));
  });

  testOnUnix("a link in an unpacked download", async () => {
    const folder = folderWith({ ...classmates, [OWN]: "" });
    symlinkSync("../Ada_1_assignsubmission_file/Main.ts", path.join(folder, VICTIM));
    symlinkSync("Ada_1_assignsubmission_file", path.join(folder, "Ivy_4_assignsubmission_file"));
    const refused = expect.stringMatching(/^needs-review: .*is a link/);
    const work = await workOf(await gather(folder));
    expect(work).toEqual({ 1: { "Main.ts": "a" }, 2: refused, 3: { "Main.ts": "b" }, 4: refused });
  });

  test("but an index that leaves files out stops the run", async () => {
    const bytes = classWith();
    bytes[bytes.lastIndexOf(INDEX_END) + 10]--;
    await expect(gather(saved(bytes))).rejects.toThrow("Download it again");
  });
});

test("limits hold for each student, and not for the class", async () => {
  const files = [..."123456789"].map((n) => [`s${n}_10${n}_500${n}_Main.ts`, n.repeat(50_000)]);
  const work = await workOf(await gather(saved(zip(Object.fromEntries(files)))));
  expect(Object.values(work)).toEqual(files.map(([, text]) => ({ "Main.ts": text })));
});

test("names are UTF-8 even where the zip does not say so", async () => {
  const bytes = zip({ "Zoë_7_assignsubmission_file/Main.ts": "a" });
  bytes[7] = bytes[bytes.indexOf(INDEX_RECORD) + 9] = 0;
  expect(peopleOf(await gather(saved(bytes)))).toEqual([{ id: "7", name: "Zoë" }]);
});

testNeeding("Linux", process.platform === "linux")("an unpacked name need not be UTF-8", async () => {
  const folder = folderWith();
  const within = (name: string) => Buffer.concat([Buffer.from(folder), Buffer.from(name, "latin1")]);
  mkdirSync(within("/Zo\xeb_7_assignsubmission_file"));
  writeFileSync(within("/Zo\xeb_7_assignsubmission_file/Main.ts"), "a");
  expect(await workOf(await gather(folder))).toEqual({ 7: { "Main.ts": "a" } });
});

test.each([
  ["a zip", { "ada.zip": zip({ "Main.ts": "" }) }, ["ada", "bob"]],
  ["two folders", { "ada/Main.ts": "", "cy/Main.ts": "" }, ["ada", "bob", "cy"]],
])(
  "a folder whose different files have Canvas's names is one student's, beside %s",
  async (_, others, ids) => {
    const folder = folderWith({
      ...others,
      "bob/leeada_48213_9900103_Main.ts": "",
      "bob/raybob_48214_9900104_Helper.ts": "",
      "bob/youngcy_48215_9900105_Notes.ts": "",
    });
    expect(idsOf(await gather(...entriesOf(folder)))).toEqual(ids);
  },
);

test("two students of one name are two, though Canvas has renamed one's file", async () => {
  const folder = folderWith({ "wangwei_48211_9900103_Main.ts": "", "wangwei_48212_9900104_Main-1.ts": "" });
  expect(idsOf(await gather(folder))).toEqual(["48211", "48212"]);
});

import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { strToU8, type Zippable, zipSync } from "fflate";
import { type Graded, gradeClass, gradeToReport } from "../testing/command";
import { testNeeding, testOnUnix } from "../testing/needs";
import { FULL_MARKS, numbers } from "../testing/numbers";
import { contentsOf, COURSE, courseWith, folderWith } from "../testing/workspace";

const RIGHT = numbers();
const MANIFEST = "specs/numbers/assignment.json";
const INDEX_RECORD = "PK\x01\x02";

const zip = (files: Zippable = {}): Buffer =>
  Buffer.from(zipSync({ "Numbers.ts": strToU8(RIGHT), ...files }));
const linkTo = (target: string): Zippable[string] => [strToU8(target), { os: 3, attrs: 0o120777 << 16 }];

/** A zip of correct work, with a byte changed at this distance from the last of these marks. */
function flipped(mark: string, distance: number, bits: number, bytes = zip()): Buffer {
  bytes[bytes.lastIndexOf(mark) + distance] ^= bits;
  return bytes;
}

describe("archives and limits", () => {
  const manyFiles = Array.from({ length: 20 }, (_, index) => [`many-files/${index}.txt`, ""]);
  const madeOnUnix = zip({ "Numbers.ts": [strToU8(RIGHT), { os: 3, attrs: 0o100644 << 16 }] });
  let run: Graded;
  beforeAll(async () => {
    const manifest = JSON.parse(readFileSync(path.join(COURSE, MANIFEST), "utf8"));
    const limits = { submissionMB: 0.1, sourceKB: 4, files: 10, depth: 3 };
    const course = courseWith({ [MANIFEST]: JSON.stringify({ ...manifest, limits }) });
    const files = {
      "no-bytes.zip": "",
      "not-a-zip.zip": RIGHT,
      "truncated.zip": zip().subarray(0, -30),
      "flipped-data.zip": flipped(INDEX_RECORD, -20, 1),
      "flipped-name.zip": flipped("Numbers.ts", 8, 1),
      "flipped-count.zip": flipped("PK\x05\x06", 10, 1),
      "flipped-kind.zip": flipped(INDEX_RECORD, 41, 0x20, madeOnUnix),
      "encrypted.zip": flipped(INDEX_RECORD, 8, 1),
      "lying.zip": flipped(INDEX_RECORD, 26, 0x10, zip({ "big.ts": new Uint8Array(0x100001) })),
      "bomb.zip": zip({ "zeros.bin": new Uint8Array(2 ** 20) }),
      "dots.zip": zip({ "../other.ts": strToU8("") }),
      "absolute.zip": zip({ "/tmp/other.ts": strToU8("") }),
      "link-up.zip": zip({ "other.ts": linkTo("../ada/Numbers.ts") }),
      "link-absolute.zip": zip({ "other.ts": linkTo("/Numbers.ts") }),
      "large/video.bin": new Uint8Array(2 ** 17),
      "long.ts": RIGHT + " ".repeat(4096),
      "deep/a/b/c/d/Numbers.ts": RIGHT,
      ...Object.fromEntries(manyFiles),
      "just-deep-enough/a/b/c/Numbers.ts": RIGHT,
      "just-small-enough.zip": zip({ "photo.bin": [new Uint8Array(90_000), { level: 0 }] }),
      "large-clutter.zip": zip({ "node_modules/big.js": new Uint8Array(2 ** 20) }),
      "link-inside.zip": zip({ "docs/latest.ts": linkTo("../Numbers.ts") }),
    };
    run = await gradeClass(files, ["--assignment", course]);
  });

  test.each([
    ...["no-bytes", "not-a-zip", "truncated", "flipped-data", "flipped-name", "flipped-count", "lying"].map(
      (id) => [id, "is damaged"],
    ),
    ...["dots", "absolute", "link-up", "link-absolute", "flipped-kind"].map((id) => [id, "leads outside"]),
    ["encrypted", "password"],
    ["bomb", "limits.submissionMB"],
    ["large", "limits.submissionMB"],
    ["long", "limits.sourceKB"],
    ["deep", "limits.depth"],
    ["many-files", "limits.files"],
  ])("%s needs review: %s", (id, reason) => {
    expect(run.of(id)).toMatchObject({ status: "needs-review", score: null });
    expect(run.of(id).message).toContain(reason);
  });

  test.each(["just-deep-enough", "just-small-enough", "large-clutter", "link-inside"])(
    "%s is graded",
    (id) => {
      expect(run.of(id).score).toBe(FULL_MARKS);
    },
  );
});

testOnUnix("a link to another's work is refused, and none of its text is shown", async () => {
  const secret = numbers({ sum: 'function sum(values) { throw new Error("PRIVATE"); }' });
  const course = courseWith();
  const store = folderWith({ "own/Numbers.ts": RIGHT, "secret/Numbers.ts": secret });
  const folder = folderWith({
    "ada/Numbers.ts": RIGHT,
    "file/": "",
    "subfolder/": "",
    "dangling/": "",
    "tidy/work.ts": RIGHT,
  });
  const refused = {
    "file/Numbers.ts": path.join(store, "secret/Numbers.ts"),
    "subfolder/src": path.join(store, "secret"),
    "dangling/Numbers.ts": "/nowhere/Numbers.ts",
    classmate: "ada",
    reference: path.join(course, "reference/numbers"),
    "above-reference": path.join(course, "reference"),
    "twin-1": path.join(store, "secret"),
    "twin-2": "twin-1",
    broken: "nowhere",
  };
  const allowed = { stored: path.join(store, "own"), "tidy/Numbers.ts": "work.ts" };
  for (const [name, target] of Object.entries({ ...refused, ...allowed }))
    symlinkSync(target, path.join(folder, name));

  const run = await gradeToReport([path.join(folder, "*"), "--assignment", course]);
  for (const name of Object.keys(refused)) {
    expect(run.of(name.split("/")[0])).toMatchObject({ status: "needs-review", score: null });
  }
  for (const id of ["ada", "stored", "tidy"]) expect(run.of(id).score).toBe(FULL_MARKS);
  const report = Object.values(contentsOf(run.out));
  expect([...report, run.stdout, run.stderr].join()).not.toContain("PRIVATE");
});

testOnUnix("a file that is reached through a link to a classmate's folder is refused", async () => {
  const folder = folderWith({ "ada/Numbers.ts": RIGHT });
  symlinkSync("ada", path.join(folder, "eve"));
  const run = await gradeToReport([path.join(folder, "*/Numbers.ts"), "--assignment", COURSE]);
  expect([run.of("ada").score, run.of("eve").status]).toEqual([FULL_MARKS, "needs-review"]);
});

testNeeding("Linux", process.platform === "linux")("a file's name need not be UTF-8", async () => {
  const folder = folderWith({ "ada/": "" });
  writeFileSync(Buffer.concat([Buffer.from(folder), Buffer.from("/ada/Num\xe9ros.ts", "latin1")]), RIGHT);
  const run = await gradeToReport([path.join(folder, "ada"), "--assignment", COURSE]);
  expect(run.of("ada").score).toBe(FULL_MARKS);
});

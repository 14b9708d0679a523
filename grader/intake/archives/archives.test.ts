import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { rar, sevenZip, tar, zip } from "../../testing/archives";
import { type Graded, gradeClass } from "../../testing/command";
import { FULL_MARKS, numbers } from "../../testing/numbers";
import { COURSE, courseWith } from "../../testing/workspace";

const RIGHT = numbers();
const WORK = { "Numbers.ts": RIGHT };
const MANIFEST = "specs/numbers/assignment.json";
const MEGABYTE = new Uint8Array(2 ** 20);

const filesNamed = (name: (index: number) => string) =>
  Object.fromEntries(Array.from({ length: 20 }, (_, index) => [name(index), "x"]));

let run: Graded;
beforeAll(async () => {
  const manifest = JSON.parse(readFileSync(path.join(COURSE, MANIFEST), "utf8"));
  const limits = { submissionMB: 0.1, files: 10, depth: 3 };
  const course = courseWith({ [MANIFEST]: JSON.stringify({ ...manifest, limits }) });
  const project = await tar({
    "./hw/src/Numbers.ts": RIGHT,
    "./hw/src/._Numbers.ts": "\0",
    "./hw/node_modules/big.js": MEGABYTE,
    ...filesNamed((index) => `./hw/.git/${index}`),
  });
  const packed = await sevenZip(WORK, "-t7z");
  const changed = rar(WORK);
  changed[changed.length - 5] ^= 1;
  const files = {
    "tar.tar": await tar(WORK),
    "tar-gz.tar.gz": gzipSync(project),
    "tgz.TGZ": gzipSync(project),
    "tar-xz.tar.xz": await sevenZip({ "hw.tar": project }, "-txz"),
    "tar-bz2.tar.bz2": await sevenZip({ "hw.tar": await tar(WORK) }, "-tbzip2"),
    "gz/Numbers.ts.gz": gzipSync(RIGHT),
    "7z.7z": packed,
    "rar.rar": rar({ "hw/Numbers.ts": RIGHT }),
    "jar.jar": zip({ ...WORK, ...filesNamed((index) => `Part${index}.class`) }),
    "in-folder/my work [1].7z": packed,
    "nested.zip": zip({ "hw.tar.gz": gzipSync(await tar({ "hw.7z": packed })) }),
    "link-inside.tar": await tar(WORK, { "latest.ts": "Numbers.ts" }),
    "backup/Numbers.ts": RIGHT,
    "backup/old.rar": "Rar!",

    "not-an-archive.7z": RIGHT,
    "truncated.7z": packed.subarray(0, -30),
    "truncated-gz.tar.gz": gzipSync(project).subarray(0, -30),
    "changed.rar": changed,
    "password.7z": await sevenZip(WORK, "-t7z", "-psecret"),
    "password-on-names.7z": await sevenZip(WORK, "-t7z", "-psecret", "-mhe"),
    "bomb.7z": await sevenZip({ ...WORK, "zeros.bin": MEGABYTE }, "-t7z"),
    "bomb-gz.tar.gz": gzipSync(await tar({ ...WORK, "zeros.bin": MEGABYTE })),
    "many-files.7z": await sevenZip({ ...WORK, ...filesNamed((index) => `${index}.txt`) }, "-t7z"),
    "deep.tar": await tar({ "a/b/c/d/Numbers.ts": RIGHT }),
    "link-up.tar": await tar({}, { "Numbers.ts": "../tar/Numbers.ts" }),
    "link-absolute.tar": await tar({}, { "Numbers.ts": path.join(course, "reference/numbers/Numbers.ts") }),
    "dots.tar": await tar({ "../Numbers.ts": RIGHT }),
    "too-nested.zip": zip({ "a.zip": zip({ "b.zip": zip({ "c.7z": packed }) }) }),
  };
  run = await gradeClass(files, ["--assignment", course]);
});

test.each([
  ...["tar", "tar-gz", "tgz", "tar-xz", "tar-bz2", "gz", "7z", "rar", "jar"],
  ...["in-folder", "nested", "link-inside", "backup"],
])("%s earns full marks", (id) => {
  expect(run.of(id).message).toBeUndefined();
  expect(run.of(id).score).toBe(FULL_MARKS);
});

test.each([
  ["not-an-archive", "is damaged"],
  ["truncated", "is damaged"],
  ["truncated-gz", "is damaged"],
  ["changed", "is damaged"],
  ["password", "password"],
  ["password-on-names", "password"],
  ["bomb", "limits.submissionMB"],
  ["bomb-gz", "limits.submissionMB"],
  ["many-files", "limits.files"],
  ["deep", "limits.depth"],
  ["link-up", "leads outside"],
  ["link-absolute", "leads outside"],
  ["dots", "no file in it"],
  ["too-nested", "too many other archives"],
])("%s needs review: %s", (id, reason) => {
  expect(run.of(id)).toMatchObject({ status: "needs-review", message: expect.stringContaining(reason) });
});

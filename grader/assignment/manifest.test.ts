import path from "node:path";
import { folderWith } from "../testing/workspace";
import { readManifest } from "./manifest";

const TEXT = `{
  "schemaVersion": 1,
  "name": "lab",
  "title": "Lab",
  "modules": {
    "Main": {
      "static int one()": "Returns 1."
    }
  }
}`;
const TITLE = '"title": "Lab"';
const MEMBER = '"static int one()": "Returns 1."';

test.each([
  [
    TITLE,
    "'title': 'Lab'",
    "4: this is not valid JSON: invalid symbol at 'title'. Names and strings go in straight",
  ],
  [
    TITLE,
    '"title": “Lab”',
    "4: this is not valid JSON: invalid symbol at “Lab”. Names and strings go in straight",
  ],
  [
    TITLE,
    '"title": "Lab',
    '4: this is not valid JSON: unexpected end of string at "Lab,. A string needs its closing',
  ],
  [
    TITLE,
    String.raw`"provided": "..\given"`,
    String.raw`4: this is not valid JSON: invalid escape character at "..\given". Write a path with /`,
  ],
  [
    '"lab",',
    '"lab"',
    '4: this is not valid JSON: comma expected at "title". Look at the end of what comes before',
  ],
  [MEMBER, '"static int one()"', "8: this is not valid JSON: colon expected at }. Each name needs a value"],
  ["  }\n}", "  }", "9: this is not valid JSON: close brace expected at the end of the file. A { has no }."],
  [TEXT, "[]", "1: the manifest must be an object in braces, not []."],
  ['"schemaVersion": 1,', "", '1: the manifest needs "schemaVersion", which must be 1.'],
  ['"name": "lab",', "", '1: the manifest needs "name", which must be a name of letters, digits'],
  [
    '"lab"',
    '"Lab 1"',
    '3: "name" must be a name of letters, digits, "-", "_" and ".", beginning with a letter or a digit, such as "lab-1", not "Lab 1".',
  ],
  ['"title"', '"titel"', '4: the manifest has no setting "titel". Did you mean "title"?'],
  ['"title"', '"lecturer"', '4: the manifest has no setting "lecturer". Its settings are: '],
  ['"title"', '"deadline"', '4: the manifest has no setting "deadline". It goes inside "policy".'],
  [TITLE, '"cpuSeconds": 2', '4: the manifest has no setting "cpuSeconds". It goes inside "limits".'],
  [TITLE, '"seed":\n-1', '4: "seed" must be a whole number from 0 to 9007199254740991, not -1.'],
  [
    TITLE,
    '"limits": {\n"memoryMB": "1GB" }',
    '5: "memoryMB" in "limits" must be a whole number from 128 to 16384, not "1GB".',
  ],
  [
    TITLE,
    '"limits": { "submissionMB": 0 }',
    '4: "submissionMB" in "limits" must be a number above 0, not 0.',
  ],
  [TITLE, '"specs": "a.spec.ts"', '4: "specs" must be a list of file names'],
  [TITLE, '"specs": ["a.spec.ts",\n"a.spec.ts"]', '5: "specs" lists "a.spec.ts" twice.'],
  [TITLE, '"pause": "Utility.pause"', '4: "pause" needs the setting "provided" too.'],
  [
    TITLE,
    '"provided": "given", "pause": "pause()"',
    '4: "pause" must be a provided module and its method, such as "Utility.pause", not "pause()".',
  ],
  [
    '"Main"',
    '"Main.java"',
    '6: a module is named as its class or file, with no extension or folder, such as "Main", not "Main.java".',
  ],
  [/"Main": \{[^]*?\}/, MEMBER, "6: a signature goes inside its module"],
  [
    /"Main": \{[^]*?\}/,
    '"Main": ["static int one()"]',
    '6: "Main" in "modules" must be an object of signatures and what each does',
  ],
  [MEMBER, "", '6: "Main" in "modules" must be an object of signatures'],
  [
    '"Returns 1."',
    "5",
    '7: "static int one()" in "Main" must be a string in double quotes that says what it does, not 5.',
  ],
])("%s, mistyped as %s, is reported with its file and line", (from, to, message) => {
  const file = path.join(folderWith({ "assignment.json": TEXT.replace(from, to) }), "assignment.json");
  expect(() => readManifest(file)).toThrow(`${file}:${message}`);
});

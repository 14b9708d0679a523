import { explainIllegalCharacter } from "./illegal-character";

test.each([
  ["“", 'The character “ (U+201C) is a curly double quote. Type a straight quote (") instead.'],
  ["’", "The character ’ (U+2019) is a curly single quote. Type a straight quote (') instead."],
  ["–", "The character – (U+2013) is a typographic dash. Type a minus sign (-) instead."],
  ["\u00a0", "The character U+00A0 is a special space. Type an ordinary space instead."],
  ["\u200b", "The character U+200B is invisible, and is not allowed in code. Type this line again."],
  ["；", "The character ； (U+FF1B) only looks like ;. Type ; instead."],
  ["🐟", "The character 🐟 (U+1F41F) is not allowed outside a string or a comment."],
  ["#", undefined],
  ["", undefined],
])("%j is explained", (character, explanation) => {
  expect(explainIllegalCharacter(`x = ${character}`, 4)).toBe(explanation);
});

// prompt-sync and readline-sync, the packages with which beginners ask a question and wait for the answer.

import type { Outside } from "./outside";

type Options = { defaultInput?: string; value?: string } | string | undefined;

function ask(query: unknown, outside: Outside): string | undefined {
  outside.print(String(query));
  const line = outside.input.line();
  if (!line) outside.exhaustInput(new Error());
  return line?.toString().replace(/\r?\n$/, "");
}

export function promptSync(outside: Outside): object {
  const prompt = (query: unknown = "", fallback?: Options): string | null => {
    const answer = ask(query, outside);
    if (answer === undefined) return null;
    return answer || ((typeof fallback === "string" ? fallback : fallback?.value) ?? "");
  };
  return Object.assign(prompt, { hide: prompt });
}

export function readlineSync(outside: Outside): object {
  const question = (query: unknown = "", options?: Options): string | null => {
    const answer = ask(query, outside)?.trim();
    if (answer === undefined) return null;
    return answer || ((typeof options === "object" ? options?.defaultInput : undefined) ?? "");
  };
  const askNumber =
    (parse: (text: string) => number) =>
    (query: unknown, options?: Options): number => {
      for (;;) {
        const answer = question(query, options);
        if (answer === null) return NaN;
        if (!Number.isNaN(parse(answer))) return parse(answer);
        outside.print("Input valid number, please.\n");
      }
    };
  const keyIn = (query: unknown): string => question(query)?.slice(0, 1) ?? "";
  const yesOrNo = (query: unknown = "Are you sure?"): boolean | "" => {
    const key = keyIn(`${String(query).replace(/\s*:?\s*$/, "")} [y/n]: `).toLowerCase();
    return key === "y" || key === "n" ? key === "y" : "";
  };
  return {
    question,
    questionInt: askNumber((text) => parseInt(text, 10)),
    questionFloat: askNumber(parseFloat),
    prompt: () => question("> "),
    keyIn,
    keyInPause: (query: unknown = "Continue...") => void keyIn(`${String(query).trimEnd()} (Hit any key)`),
    keyInYN: yesOrNo,
    keyInYNStrict: (query: unknown) => yesOrNo(query) === true,
  };
}

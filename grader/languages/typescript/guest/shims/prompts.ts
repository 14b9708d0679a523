// Shims of prompt-sync and readline-sync, two packages that beginners use to read input.

import type { Host } from "../realm/host";

type Options = { defaultInput?: string; value?: string } | string | undefined;

function ask(query: unknown, host: Host): string | undefined {
  host.print(String(query));
  const line = host.input.textLine();
  if (line === undefined) host.onUnansweredQuestion(new Error());
  return line;
}

export function promptSync(host: Host): object {
  const prompt = (query: unknown = "", fallback?: Options): string | null => {
    const answer = ask(query, host);
    if (answer === undefined) return null;
    return answer || ((typeof fallback === "string" ? fallback : fallback?.value) ?? "");
  };
  return Object.assign(prompt, { hide: prompt });
}

export function readlineSync(host: Host): object {
  const question = (query: unknown = "", options?: Options): string | null => {
    const answer = ask(query, host)?.trim();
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
        host.print("Input valid number, please.\n");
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

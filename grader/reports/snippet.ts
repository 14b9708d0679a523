import type { Evidence } from "../results/results";

/** The code that makes the failing call, and how to run it. */
export function snippetOf({ call, paste }: Evidence): { instruction: string; code: string } | undefined {
  if (!call) return undefined;
  const lead = "To make this call yourself, paste";
  if (!paste) return { instruction: `${lead} it at the start of main`, code: call };
  if (paste.place === "end")
    return { instruction: `${lead} it at the end of ${paste.file}, and run that file`, code: call };
  // A method of its own needs no block to keep its variables apart.
  const body = /^\{\n([^]*)\n\}$/.exec(call)?.[1] ?? call.replace(/^/gm, "  ");
  return {
    instruction: `${lead} this main into the class in ${paste.file}, and run it`,
    code: `public static void main(String[] args) throws Exception {\n${body}\n}`,
  };
}

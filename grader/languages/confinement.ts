import { Rejection } from "../results/rejection";
import {
  chooseConfinement,
  type ChosenConfinement,
  type IsolationChoice,
} from "../sandbox/choose-confinement";
import type { Launch } from "../sandbox/launch";
import { NODE_PROBE } from "./typescript/launch";

/** The strongest level under which this machine's runtimes work. */
export function confinementFor(choice: IsolationChoice): Promise<ChosenConfinement> {
  return chooseConfinement(choice, NODE_PROBE, otherRuntimes);
}

/** A launch of each that is installed, which only starts and exits. */
async function otherRuntimes(): Promise<Launch[]> {
  const { LANGUAGES } = await import("./registry");
  const launches: Launch[] = [];
  for (const language of LANGUAGES) {
    try {
      if (language.probe) launches.push(await language.probe());
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
    }
  }
  return launches;
}

import { WrongCall } from "../common/faults";
import type { IsolationChoice } from "../sandbox/choose-confinement";

export interface VerifyFlags {
  seeds?: number;
  jobs?: number;
  isolation: IsolationChoice;
}

export function verify(assignment: string, flags: VerifyFlags): Promise<number> {
  throw new WrongCall(`grade verify cannot try ${assignment} under ${flags.seeds} seeds yet.`);
}

// What an assignment tells `grade play`. docs/reference/simulations.md explains it.

import type { Batches, Singles } from "../checks/api";
import type { MethodsOf } from "../checks/spec-types";

export interface Simulation<Manifest, Values, State> {
  /** What one step is called, such as "Turn". */
  stepName: string;
  settings: { [Name in keyof Values]: Setting };
  /** Sets the model up, in freshly loaded modules. */
  start(
    tools: { student: Singles<MethodsOf<Manifest>>; batch: Batches<MethodsOf<Manifest>> },
    values: Values,
  ): Promise<Model<State>>;
  /** Shown beside the picture, and plotted over time. */
  counts(state: State): Count[];
  /** For `--frames`. */
  asText(state: State): string[];
}

export interface Model<State> {
  step(): Promise<unknown>;
  /** Plain data, which travels to the picture as JSON. */
  look(): Promise<State>;
}

/** A number in a range, or one of some words, of which the first is the default. */
export type Setting = { label: string } & (
  { initial: number; min: number; max: number; step?: number } | { choices: string[] }
);

export interface Count {
  label: string;
  value: number;
  /** As in CSS. */
  colour: string;
}

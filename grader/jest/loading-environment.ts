import type { Circus } from "@jest/types";
import { TestEnvironment } from "jest-environment-node";
import { shareCollectionsWith, type SpecGlobals } from "./config";

/** Passes Jest's events on to load-specs.ts. Jest takes an environment only by its path, so this is a bundle of its own. */
export default class LoadingEnvironment extends TestEnvironment {
  static listener: (event: Circus.Event, global: SpecGlobals) => Promise<void> | void;

  override async setup(): Promise<void> {
    await super.setup();
    shareCollectionsWith(this.global);
  }

  handleTestEvent(event: Circus.Event): Promise<void> | void {
    return LoadingEnvironment.listener(event, this.global);
  }
}

import type { Limits } from "../assignment/limits";
import type { Confinement } from "./confine";
import { GuestProcess } from "./guest-process";
import type { Launch } from "./launch";

/** Hands out runtimes, of which some may have been started ahead of need. None has seen anybody's code. */
export class Runtimes {
  private readonly started = new Map<string, GuestProcess[]>();

  constructor(
    private readonly confinement: Confinement,
    private readonly limits: Limits,
  ) {}

  /** Starts more, until so many wait. */
  startAhead(launch: Launch, count: number): void {
    const processes = this.started.get(launch.command) ?? [];
    while (processes.length < count) processes.push(this.start(launch));
    this.started.set(launch.command, processes);
  }

  take(launch: Launch): GuestProcess {
    return this.started.get(launch.command)?.shift() ?? this.start(launch);
  }

  private start(launch: Launch): GuestProcess {
    return new GuestProcess(launch, this.confinement, this.limits);
  }
}

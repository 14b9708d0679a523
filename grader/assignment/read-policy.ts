import path from "node:path";
import type { JSONPath } from "jsonc-parser";
import { UsageError } from "../common/faults";
import { InvalidTime, isZone, readDeadline } from "../common/time";
import { quote } from "../common/words";
import type { Assignment } from "./assignment";
import { MANIFEST_NAME, readManifest } from "./manifest";
import type { Policy } from "./policy";

export interface PolicyFlags {
  deadline?: string;
  timezone?: string;
  cooldown?: number;
}

/** The manifest's policy, overridden by the flags. */
export function readPolicy({ policy: settings, folder }: Assignment, flags: PolicyFlags = {}): Policy {
  const faultIn = (place: JSONPath, problem: string): Error =>
    flags[place[0] as keyof PolicyFlags] !== undefined
      ? new UsageError(`--${place[0]}: ${problem}`)
      : readManifest(path.join(folder, MANIFEST_NAME)).faultAt(["policy", ...place], problem);

  const timezone = flags.timezone ?? settings.timezone;
  if (timezone !== undefined && !isZone(timezone))
    throw faultIn(
      ["timezone"],
      `${quote(timezone)} is not the full name of a time zone, such as America/Chicago or UTC.`,
    );
  const timeAt = (place: JSONPath, text: string): number => {
    try {
      return readDeadline(text, timezone);
    } catch (error) {
      throw error instanceof InvalidTime ? faultIn(place, error.message) : error;
    }
  };

  const deadline = flags.deadline ?? settings.deadline;
  const extensions = Object.entries(settings.extensions ?? {});
  return {
    deadline: deadline === undefined ? undefined : timeAt(["deadline"], deadline),
    timezone,
    cooldownMinutes: flags.cooldown ?? settings.cooldownMinutes ?? 0,
    counts: settings.counts ?? "best",
    latePenalty: settings.latePenalty,
    extensions: new Map(
      extensions.map(([student, time]) => [student, timeAt(["extensions", student], time)]),
    ),
  };
}

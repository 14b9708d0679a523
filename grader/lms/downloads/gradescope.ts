import type { Entry } from "./entry";
import type { Claim, Format, Listing } from "./format";

export const EXPORT_FOLDER = /^assignment_\d+_export$/;
const METADATA = "submission_metadata.yml";

/** A folder for each submission, and a YAML file that says whose each is. */
export const gradescope: Format = {
  lms: "gradescope",
  title: "Gradescope",
  claims: (entries) => entries.flatMap((entry) => claim(entry) ?? []),
  recognises,
  register: {
    fileName: METADATA,
    // No other run waits for the YAML library to load.
    read: async (file, timezone) =>
      (await import("./gradescope-metadata")).readMetadata(METADATA, file, timezone),
  },
};

function claim(entry: Entry): Claim | undefined {
  const number = /^submission_(\d+)$/.exec(entry.name)?.[1];
  return number && entry.isFolder ? { entry, number, fileName: "" } : undefined;
}

/** People name folders submission_1 and submission_2 too. */
function recognises({ name, entries }: Listing): boolean {
  return (
    entries.some(claim) && (EXPORT_FOLDER.test(name) || entries.some((entry) => entry.name === METADATA))
  );
}

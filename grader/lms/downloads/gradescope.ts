import type { Entry } from "./entry";
import type { Claim, Format, Listing } from "./format";

export const EXPORT_FOLDER = /^assignment_\d+_export$/;
const METADATA = "submission_metadata.yml";

/** A folder for each submission, and a YAML file that names their owners. */
export const gradescope: Format = {
  lms: "gradescope",
  title: "Gradescope",
  claims: (entries) => entries.flatMap((entry) => claim(entry) ?? []),
  recognises,
  metadata: {
    fileName: METADATA,
    // Imported lazily, so that other runs do not load the YAML library.
    read: async (file, timezone) =>
      (await import("./gradescope-metadata")).readMetadata(METADATA, file, timezone),
  },
};

function claim(entry: Entry): Claim | undefined {
  const number = /^submission_(\d+)$/.exec(entry.name)?.[1];
  return number && entry.isFolder ? { entry, number, fileName: "" } : undefined;
}

/** People also name folders submission_1 and submission_2, so those names alone are not enough. */
function recognises({ name, entries }: Listing): boolean {
  return (
    entries.some(claim) && (EXPORT_FOLDER.test(name) || entries.some((entry) => entry.name === METADATA))
  );
}

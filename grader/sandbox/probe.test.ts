import { chmodSync, realpathSync, symlinkSync } from "node:fs";
import path from "node:path";
import { NODE_PROBE } from "../languages/typescript/launch";
import { testOnUnix, testWithBubblewrap } from "../testing/needs";
import { folderWith } from "../testing/workspace";
import { whyUnavailable } from "./choose-confinement";
import { seatbeltOptions } from "./seatbelt";

/** Stands in for sandbox-exec. `"$@"` is the command that it should confine. */
function shortfallWith(script: string, others = []) {
  const sandboxExec = path.join(
    folderWith({ fake: `#!/bin/sh\nwhile [ "$1" = -D ]; do shift 2; done; shift 2\n${script}` }),
    "fake",
  );
  chmodSync(sandboxExec, 0o755);
  return whyUnavailable({ level: "os", sandboxExec }, NODE_PROBE, () => Promise.resolve(others));
}

testOnUnix("a sandbox that confines nothing, fails or runs nothing is not used", async () => {
  expect(await shortfallWith('exec "$@"')).toContain(
    "lets a program read a file of ours, write a file and reach our server on loopback.",
  );
  expect(await shortfallWith("echo 'bad profile' >&2; exit 65")).toContain("does not start (bad profile)");
  expect(await shortfallWith("exit 0")).toContain("does not run the program");
});

testWithBubblewrap("all three things must be denied, and every runtime must start", async () => {
  const mounts = ["/usr", "/lib", "/lib64", "/bin", path.dirname(path.dirname(process.execPath))]
    .map((each) => `--ro-bind-try '${each}' '${each}'`)
    .join(" ");
  const confined = (options: string) => `exec bwrap --unshare-user ${options} "$@"`;
  const full = confined(`--unshare-net ${mounts}`);
  expect(await shortfallWith(full)).toBeUndefined();
  expect(await shortfallWith(confined(mounts))).toContain("lets a program reach our server on loopback.");
  expect(await shortfallWith(confined("--unshare-net --ro-bind / /"))).toContain(
    "lets a program read a file of ours.",
  );
  expect(await shortfallWith(full, [{ ...NODE_PROBE, args: ["--eval", "process.exit(9)"] }])).toContain(
    "(status 9)",
  );
});

testOnUnix("the profile denies by default, and takes real paths as parameters alone", async () => {
  const name = 'jdk") (allow network*) ;';
  const folder = realpathSync(folderWith({ [`${name}/bin/java`]: "", "libz.dylib": "" }));
  const [home, link] = [name, "current"].map((each) => path.join(folder, each));
  symlinkSync(home, link);
  const runtimeFiles = () => ({
    programs: [link],
    libraries: [path.join(folder, "libz.dylib"), "/not/a/file.dylib"],
  });
  const options = seatbeltOptions({ ...NODE_PROBE, command: path.join(link, "bin/java"), runtimeFiles });

  const profile = options.at(-1)!;
  const values = new Map(
    options
      .filter((_, at) => options[at - 1] === "-D")
      .map((each) => each.split(/=(.*)/s) as [string, string]),
  );
  const pathsIn = (rule: string) =>
    [
      ...profile
        .split("\n")
        .findLast((line) => line.startsWith(`(allow ${rule} `))!
        .matchAll(/param "(\w+)"/g),
    ].map(([, key]) => values.get(key));
  expect(profile).toMatch(/^\(version 1\)\n\(deny default\)\n/);
  expect(profile).toMatch(/\(deny process-info\*\)\n.*process-info-pidinfo \(target self\)/);
  expect(profile).not.toMatch(/network|process-fork|file-write\*|jdk/);
  expect(profile.split("(").length).toBe(profile.split(")").length);
  expect(pathsIn("process-exec")).toEqual([path.join(home, "bin/java"), home]);
  expect(pathsIn("file-read* file-map-executable")).toEqual([
    path.join(home, "bin/java"),
    home,
    path.join(folder, "libz.dylib"),
  ]);
  expect(pathsIn("file-read-metadata")).toEqual(expect.arrayContaining([link, folder]));
});

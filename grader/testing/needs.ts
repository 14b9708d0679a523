import { spawnSync } from "node:child_process";

/**
 * Returns `test` if the machine has what the test needs. Otherwise the test is skipped with the reason in its name,
 * or fails if PLUMBLINE_NO_SKIPS is set, as it is in .ci/run.
 */
export function testNeeding(
  what: string,
  isPresent: boolean,
): (name: string, body: () => Promise<void>) => void {
  return (name, body) => {
    if (isPresent) test(name, body);
    else if (process.env.PLUMBLINE_NO_SKIPS)
      test(name, () => Promise.reject(new Error(`This test needs ${what}.`)));
    else test.skip(`${name} (needs ${what})`, body);
  };
}

export const testOnUnix = testNeeding("Linux or macOS", process.platform !== "win32");

const hasBubblewrap =
  spawnSync("bwrap", ["--unshare-all", "--unshare-user", "--ro-bind", "/", "/", "true"], { stdio: "ignore" })
    .status === 0;

export const testWithBubblewrap = testNeeding("bubblewrap, with user namespaces allowed", hasBubblewrap);

/** For `describe.each`: each level that `--isolation` can ask for, and the `test` to use at it. */
export const LEVELS = [
  ["os", testWithBubblewrap],
  ["runtime", testNeeding("nothing", true)],
] as const;

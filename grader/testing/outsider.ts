// For tests that run npm and git as a user would, far from this checkout.

import path from "node:path";
import { ROOT } from "./workspace";

/** What `npm test`, or a git hook that runs it, sets to name this checkout. */
const OF_OUR_OWN_RUN = /^(npm_(package|lifecycle)_|npm_config_(local|global)_prefix|GIT_)/;

/** Overrides for our own environment. */
export const OUTSIDER_ENV: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.keys(process.env)
      .filter((key) => OF_OUR_OWN_RUN.test(key))
      .map((key) => [key, undefined]),
  ),
  PATH: process.env
    .PATH!.split(path.delimiter)
    .filter((each) => !each.startsWith(ROOT))
    .join(path.delimiter),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_update_notifier: "false",
  npm_config_logs_max: "0",
};

/** Reduces npm's garbage collection. Only for installs, so that `grade` runs as it does for users. */
export const QUICKER_INSTALL = { NODE_OPTIONS: "--max-semi-space-size=64" };

/** A git command that can commit regardless of the machine's settings. */
export const GIT = "git -c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false";

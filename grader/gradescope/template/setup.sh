#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image. Any failure fails that build.
set -euo pipefail
umask 022

readonly NODE_BUILDS="${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/latest-v24.x"
# Outside /autograder, since student code runs as a user who must be able to start it.
readonly NODE_HOME=/opt/plumbline-node

main() {
  cd "$(dirname "$(readlink -f "$0")")"
  [ -f autograder.json ] || cd /autograder/source

  if ! has_node; then
    install_node
    PATH="$NODE_HOME/bin:$PATH"
    has_node || fail "The Node that was fetched does not run here."
  fi
  # run_autograder does not inherit this PATH.
  ln -sfn "$(node -p process.execPath)" node

  local java
  java=$(node -p 'String(require("./autograder.json").javaVersion ?? "")')
  if [ -n "$java" ] && ! has_jdk "$java"; then install_jdk "$java"; fi
  if [ "$(node -p 'require("./autograder.json").python')" = true ] && ! has_python; then install_python; fi
  npm install --no-audit --no-fund --no-package-lock --loglevel=error
  bash ./run_autograder --rehearse
}

# One that Plumbline supports, and that a user other than root can start.
has_node() {
  local node as_nobody=()
  node=$(node -p process.execPath 2>/dev/null) && command -v npm >/dev/null || return 1
  if [ "$(id -u)" = 0 ]; then as_nobody=(setpriv --reuid=65534 --regid=65534 --clear-groups); fi
  # Through env, because setpriv still has root's capabilities when it starts a program.
  "${as_nobody[@]}" env "$node" -e '
    const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit((major === 20 && minor >= 19) || (major === 22 && minor >= 13) || major > 22 ? 0 : 1);
  ' 2>/dev/null
}

install_node() {
  local processor work checksum archive
  case "$(uname -m)" in
    x86_64) processor=x64 ;;
    aarch64) processor=arm64 ;;
    *) fail "Install Node 22.13 or later in the base image: none is fetched for $(uname -m)." ;;
  esac
  command -v curl >/dev/null || { apt-get update -qq && install_packages curl ca-certificates; }

  work=$(mktemp -d)
  fetch SHASUMS256.txt "$work"
  read -r checksum archive < <(grep -E " node-v[0-9.]+-linux-$processor\.tar\.gz$" "$work/SHASUMS256.txt") ||
    fail "$NODE_BUILDS lists no build for linux-$processor."
  fetch "$archive" "$work"
  sha256sum --check --quiet <<<"$checksum  $work/$archive" || fail "$archive does not match its checksum."
  mkdir -p "$NODE_HOME"
  tar -xzf "$work/$archive" -C "$NODE_HOME" --strip-components=1 --no-same-owner
  rm -r "$work"
}

fetch() {
  curl --fail --silent --show-error --location --retry 3 --output "$2/$1" "$NODE_BUILDS/$1" ||
    fail "Cannot fetch $NODE_BUILDS/$1."
}

has_jdk() {
  local version
  version=$(javac -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p') || return 1
  [ "${version:-0}" -ge "$1" ]
}

# The oldest that the distribution has, of those that can compile the assignment's Java.
install_jdk() {
  local version
  apt-get update -qq
  for version in $(seq "$1" $(($1 + 10))); do
    if apt-get install --simulate "openjdk-$version-jdk-headless" >/dev/null 2>&1; then
      install_packages "openjdk-$version-jdk-headless"
      break
    fi
  done
  has_jdk "$1" || fail "The assignment uses Java $1, but this image has no JDK as new. Choose a newer base image, or lower \"javaVersion\" in the manifest and make the kit and the autograder again."
}

has_python() {
  python3 -c 'import json, random, sys; assert sys.version_info >= (3, 10)' 2>/dev/null
}

# A course in another language must not fail to build for want of it.
install_python() {
  { apt-get update -qq && install_packages python3 && has_python; } ||
    echo "setup.sh: This image has no Python 3.10 or newer, so Python submissions will get no score." >&2
}

install_packages() {
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

fail() {
  echo "setup.sh: $1" >&2
  exit 1
}

main

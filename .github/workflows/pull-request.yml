name: Pull request

on: pull_request

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - if: runner.os == 'Linux'
        # Ubuntu refuses bubblewrap its user namespaces until they are allowed.
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          bash .ci/run
      - if: runner.os != 'Linux'
        run: npm ci && npm test
        shell: bash

  containment-on-macos:
    runs-on: macos-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npx grade doctor
      - run: npx jest grader/sandbox/confine.test.ts
      - run: npx grade ./submissions/* --isolation os

  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: |
          sudo apt-get update -qq && sudo apt-get install -y -qq bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - run: npx grade ./submissions/* --isolation os
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: grade-report
          path: grade-report

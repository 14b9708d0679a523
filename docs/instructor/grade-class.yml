# Grades a class on several machines. Copy it to .github/workflows/ in a private repository that holds your course,
# its package-lock.json and the students' work. The artifacts name students and quote hidden checks.
name: Grade the class

on:
  workflow_dispatch:
    inputs:
      submissions:
        description: A download, or a glob of submissions
        default: submissions/*
      assignment:
        description: Its name in specs/
        required: true

permissions:
  contents: read

jobs:
  shard:
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # Serves every javaVersion up to its own.
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
      - name: Allow bubblewrap
        run: |
          sudo apt-get update -qq && sudo apt-get install -y -qq bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - name: Grade
        # Exit 3 is a whole report in which somebody needs review. The merge says so again.
        run: npx --no -- grade "$SUBMISSIONS" --assignment "$ASSIGNMENT" --shard "$SHARD" --isolation os --out shard || [ $? = 3 ]
        env:
          SUBMISSIONS: ${{ inputs.submissions }}
          ASSIGNMENT: ${{ inputs.assignment }}
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard
          retention-days: 1

  merge:
    needs: shard
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - name: Merge
        run: npx --no -- grade merge shards/* --out grade-report
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: grade-report
          path: grade-report

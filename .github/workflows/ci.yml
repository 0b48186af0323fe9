name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: lint
        uses: ./
        continue-on-error: true
        with:
          paths: examples/cloud
          sarif-file: salt-lint.sarif
      - name: The example has findings
        env:
          EXIT_CODE: ${{ steps.lint.outputs.exit-code }}
        run: test "$EXIT_CODE" = 2 && grep -q cloud/unknown-provider salt-lint.sarif

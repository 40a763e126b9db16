name: ci
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
  example:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        id: gate
        with:
          plan: fixtures/example/plan.yml
          comment: never
      - run: test "$PASSED" = true
        env:
          PASSED: ${{ steps.gate.outputs.passed }}

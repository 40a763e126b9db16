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
      - uses: actions/checkout@v7
        with: { fetch-depth: 0 } # the upgrade is tested from the last release's commit
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

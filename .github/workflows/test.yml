name: Test

on:
  push:
    branches: ['**']
  pull_request:
  # A tag is tested by the release workflow.
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        node: [24]
        include:
          # The oldest Node that is supported. On Windows it treats a deleted open file differently.
          - { os: windows-latest, node: 20 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - run: npm ci
      - run: npm test

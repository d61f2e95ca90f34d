name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    # The tests install Debian's packages, and make network namespaces and containers of their own.
    container:
      image: rust:1.95-bookworm
      options: --privileged --init --shm-size 1g
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*'
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: Swatinem/rust-cache@v2
      - run: scripts/test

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
    name: ${{ matrix.part }}
    strategy:
      fail-fast: false
      matrix:
        # Every part of scripts/test. Those that make namespaces need a privileged container.
        part: [lint, rust, clients, page, install, tooling]
        include:
          - { part: system, privilege: --privileged }
          - { part: engines, privilege: --privileged }
          - { part: release, privilege: --privileged }
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    # The tests install Debian's packages.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size 1g ${{ matrix.privilege }}
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*'
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - if: matrix.part == 'release' || matrix.part == 'tooling'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.part }}
      - run: scripts/test ${{ matrix.part }}

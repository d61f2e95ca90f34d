# A tag such as v0.2.0 publishes an archive for each system, and the image.
# Started by hand on a tag, it does the same. On a branch, it builds and checks them, and publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  archive:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      # The data files are compiled in, so their line ends must stay as they are.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - name: The tag names the version in Cargo.toml
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: scripts/release
      - name: The program plays a round
        run: |
          npm ci --no-audit --no-fund
          programs=(target/dist/*/adivina*)
          ADIVINA_BIN=${programs[0]} node --test --test-name-pattern=player.mjs tests/clients/examples.test.mjs
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
            target/dist/*.sha256
          if-no-files-found: error

  image:
    needs: [test, archive]
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, arch: amd64 }
          - { runner: ubuntu-24.04-arm, arch: arm64 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    permissions:
      contents: read
      packages: write
    env:
      ARCH: ${{ matrix.arch }}
      TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - run: docker build --tag adivina .
      - name: The container becomes healthy
        run: |
          docker run --detach --name adivina --read-only --cap-drop ALL adivina
          timeout 90 sh -c 'until docker ps --filter health=healthy | grep adivina; do sleep 2; done'
      - name: Push it
        if: github.ref_type == 'tag'
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}-$ARCH
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          docker tag adivina "$image"
          docker push "$image"

  publish:
    needs: image
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Give both images one name
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          version=$image:${GITHUB_REF_NAME#v}
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker buildx imagetools create --tag "$version" --tag "$image:latest" "$version"-{amd64,arm64}
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*

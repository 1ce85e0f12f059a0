# Checks every change. A tag such as v1.2.0 also builds the packages, and drafts a release of them.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    container: golang:1.26-bookworm # the goldens were drawn by Debian 12's Mesa
    timeout-minutes: 45
    env:
      GOFLAGS: -buildvcs=false # in a container the checkout belongs to another user, and git refuses it
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: shots
          path: build/shots

  package:
    if: github.ref_type == 'tag'
    needs: check
    strategy:
      matrix:
        # The first builds for Linux and Windows. It is old so that the packages ask for an old C library.
        os: [ubuntu-22.04, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: make dist
        env:
          MAINTAINER: ${{ vars.MAINTAINER }}
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.os }}
          path: dist/rudi-foodi*

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: packaging/checksums dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

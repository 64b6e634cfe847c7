name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  RETORT_INSTALL_MICROMAMBA: "yes"
  RETORT_TOOLCHAIN: private
  RETORT_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
  RETORT_MAINTAINER: ${{ vars.RETORT_MAINTAINER }}

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: .github/scripts/prepare_linux.sh
      - run: .github/scripts/fetch_appimage_runtime.sh
        env:
          GH_TOKEN: ${{ github.token }}
      - run: .ci/run
      - run: .github/scripts/try_packages.sh
      - uses: actions/upload-artifact@v7
        with:
          name: packages-linux
          path: build/packages
          if-no-files-found: error

  sanitizers:
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: .github/scripts/prepare_linux.sh
      - run: packaging/dev sanitize
      - run: packaging/dev fuzz 60
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: sanitizer-findings
          path: |
            build-sanitize/reports
            build-sanitize/fuzz
          if-no-files-found: ignore

  windows:
    runs-on: windows-2025
    timeout-minutes: 120
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
      - run: packaging/dev package
      - run: .github/scripts/try_packages.sh
      - uses: actions/upload-artifact@v7
        with:
          name: packages-windows
          path: build/packages
          if-no-files-found: error
      - run: packaging/dev test

  macos:
    runs-on: macos-15
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: brew install micromamba extra-cmake-modules cpp-httplib
      - run: packaging/dev build
      - name: Package, signed ad hoc
        if: github.ref_type != 'tag'
        run: packaging/dev package
      - name: Package, signed and notarised if the secrets are set
        if: github.ref_type == 'tag'
        run: packaging/dev package
        env:
          RETORT_SIGN_CERTIFICATE: ${{ secrets.RETORT_SIGN_CERTIFICATE }}
          RETORT_SIGN_PASSWORD: ${{ secrets.RETORT_SIGN_PASSWORD }}
          RETORT_NOTARY_KEY: ${{ secrets.RETORT_NOTARY_KEY }}
          RETORT_NOTARY_KEY_ID: ${{ secrets.RETORT_NOTARY_KEY_ID }}
          RETORT_NOTARY_ISSUER: ${{ secrets.RETORT_NOTARY_ISSUER }}
      - run: .github/scripts/try_packages.sh
      - uses: actions/upload-artifact@v7
        with:
          name: packages-macos
          path: build/packages
          if-no-files-found: error
      - run: packaging/dev test

  publish:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [linux, sanitizers, windows, macos]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: packages-*
          path: build/release
          merge-multiple: true
      - run: .github/scripts/publish.sh "$GITHUB_REF_NAME" build/release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

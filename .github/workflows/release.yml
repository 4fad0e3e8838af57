# Builds and runs the libraries on each system, and joins them into the packages. A tag such as
# v0.2.0 also drafts a release with them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # One version throughout, since the notices of the standard library come from the last job's.
  RUSTUP_TOOLCHAIN: 1.95.0
  MACOSX_DEPLOYMENT_TARGET: "11.0"
  IPHONEOS_DEPLOYMENT_TARGET: "13.0"

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x86_64, runner: ubuntu-24.04, targets: x86_64-unknown-linux-gnu }
          - { platform: linux-arm64, runner: ubuntu-24.04-arm, targets: aarch64-unknown-linux-gnu }
          - { platform: windows-x86_64, runner: windows-latest, targets: x86_64-pc-windows-msvc }
          - { platform: macos, runner: macos-latest, targets: "aarch64-apple-darwin,x86_64-apple-darwin" }
          - { platform: wasm32, runner: ubuntu-24.04, targets: wasm32-unknown-unknown }
          - { platform: android-arm64, runner: ubuntu-24.04, targets: aarch64-linux-android, phone: true }
          - { platform: ios, runner: macos-latest, targets: aarch64-apple-ios, phone: true }
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update --target ${{ matrix.targets }}
      - name: Put the NDK's compilers on the PATH
        if: matrix.platform == 'android-arm64'
        run: echo "$ANDROID_NDK_HOME/toolchains/llvm/prebuilt/linux-x86_64/bin" >>"$GITHUB_PATH"
      - name: Install Zig, which links against glibc 2.28
        if: startsWith(matrix.platform, 'linux')
        run: |
          python3 -m venv "$RUNNER_TEMP/python"
          "$RUNNER_TEMP/python/bin/pip" install --requirement packaging/requirements.txt
          echo "$RUNNER_TEMP/python/bin" >>"$GITHUB_PATH"
      - name: Build, inspect and run the libraries
        if: ${{ !matrix.phone }}
        run: cargo xtask dist --build-only --strict ${{ matrix.platform }}
      - name: Build and inspect the libraries, which only a phone could run
        if: matrix.phone
        run: cargo xtask dist --build-only ${{ matrix.platform }}
      - uses: actions/upload-artifact@v7
        with:
          name: libraries-${{ matrix.platform }}
          path: target/dist/libraries
          if-no-files-found: error

  pack:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - uses: actions/download-artifact@v8
        with:
          pattern: libraries-*
          path: target/dist/libraries
          merge-multiple: true
      - run: cargo xtask dist --pack-only --strict
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: |
            target/dist/*.zip
            target/dist/*.tgz
          if-no-files-found: error
      - name: Draft the release
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
        # Naming the version makes this fail if the tag and Cargo.toml disagree.
        run: >-
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes
          target/dist/*.zip "target/dist/com.conatus.npc-${GITHUB_REF_NAME#v}.tgz"

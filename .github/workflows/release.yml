# Builds every package. A tag such as v0.1.0 also drafts a release with them.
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
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since a library needs a glibc as new as the one it was linked with.
        os: [ubuntu-22.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup default stable && rustup update stable --no-self-update
      - run: cargo build --locked --release -p gua -p gua-ffi -p gua-godot -p gua-uniffi
      - run: target/release/gua conformance
      - run: tools/dist/collect.sh target/release target/native
      - name: Build the wheel
        run: |
          python -m pip install "$(grep -o 'hatchling==[0-9.]*' tools/toolchain/install.sh)"
          sdk-python/stage.sh target/release
          sdk-python/wheel.sh dist
      - uses: actions/upload-artifact@v4
        with:
          name: build-${{ matrix.os }}
          path: |
            target/native
            dist
          if-no-files-found: error

  package:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: "8.0.x"
      - uses: actions/download-artifact@v5
        with:
          pattern: build-*
          merge-multiple: true
      # Artifacts lose their permissions.
      - run: chmod +x target/native/*/gua
      - run: make packages PACKER=target/native/linux-x64/gua
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

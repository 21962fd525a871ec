# Builds the archives, tries each on its own system, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
      - run: pipx install uv
      - run: python3 -m scripts.archive.build
      - uses: actions/upload-artifact@v7
        with:
          name: archives
          path: dist/

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: windows-2022, system: windows-x64, launcher: bat }
          - { runner: macos-15, system: mac-apple-silicon, launcher: command }
          - { runner: macos-15-intel, system: mac-intel, launcher: command }
          - { runner: ubuntu-24.04, system: linux-x64, launcher: sh }
          - { runner: ubuntu-24.04-arm, system: linux-arm, launcher: sh }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v8
        with:
          name: archives
          path: dist
      - name: Unpack the archive, and run a day from its launcher
        run: |
          python -c "import shutil, sys; shutil.unpack_archive(*sys.argv[1:])" \
            dist/*-${{ matrix.system }}.* "Clé USB"
          python scripts/archive/trial.py "$PWD/Clé USB/Tilehall/Start Tilehall.${{ matrix.launcher }}"

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: try
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: archives
          path: dist
      - name: Draft the release, unless the tag and the archives differ in version
        run: >
          gh release create "$GITHUB_REF_NAME" dist/tilehall-"${GITHUB_REF_NAME#v}"-*
          --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}

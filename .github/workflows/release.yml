name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Ubuntu inside, so that the package asks for an old C library.
          - os: ubuntu-24.04
            container: ubuntu:22.04
          - os: windows-2025
          - os: macos-15 # Apple silicon
          - os: macos-15-intel
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - name: Prepare the container
        if: matrix.container
        # Ubuntu's own Python is too old to use, but it brings the libraries that a newer one needs.
        # The runner's cached Pythons need a newer C library, so setup-python gets an empty cache.
        run: |
          export DEBIAN_FRONTEND=noninteractive
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates gcc git libc6-dev lsb-release python3
          mkdir /opt/pythons
          echo AGENT_TOOLSDIRECTORY=/opt/pythons >> "$GITHUB_ENV"
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        shell: bash
        run: grep -qx "__version__ = \"${GITHUB_REF_NAME#v}\"" core/__init__.py
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress
      - name: Build
        run: python dev.py installer

      - name: Install and smoke-test (Linux)
        if: runner.os == 'Linux'
        run: |
          DEBIAN_FRONTEND=noninteractive apt-get install -y xauth xvfb ./dist/*.deb
          xvfb-run -a magicknight --self-test
          test "$(magicknight-cli knight 8 --move 1,2)" = 6
      - name: Install and smoke-test (Windows)
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*.exe).FullName /S -Wait
          $folder = "$env:LOCALAPPDATA\Programs\Magic Knight"
          $test = Start-Process "$folder\magicknight.exe" -ArgumentList '--self-test' -Wait -PassThru
          if ($test.ExitCode -ne 0) { throw "The self-test failed" }
          if ((& "$folder\magicknight-cli.exe" knight 8 --move '1,2') -ne '6') { throw "Wrong answer" }
      - name: Mount and smoke-test (macOS)
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          programs="$RUNNER_TEMP/image/Magic Knight.app/Contents/MacOS"
          "$programs/magicknight" --self-test
          test "$("$programs/magicknight-cli" knight 8 --move 1,2)" = 6

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the installers and their checksums
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- * > ../SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./* ../SHA256SUMS

name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: The tag names the version in package.json
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"

  installers:
    needs: [test, check]
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - name: Build with the official Electron
        run: npm run dist -- "--config.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-artifact@v5
        with:
          name: installers-${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.deb
            dist/*.AppImage

  play:
    needs: installers
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, ending: .deb }
          - { os: ubuntu-24.04, ending: .AppImage }
          - { os: windows-latest, ending: .exe }
          - { os: macos-latest, ending: -arm64.dmg }
          - { os: macos-15-intel, ending: -x64.dmg }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: A desktop, and what the deb and the AppImage need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb openbox xdotool desktop-file-utils libglib2.0-bin libfuse2t64 \
            libgtk-3-0t64 libnotify4 libnss3 libxss1 libxtst6 xdg-utils libatspi2.0-0t64 libsecret-1-0
      - run: npm ci
      - name: Install, play a turn, open a link and uninstall
        env:
          ENDING: ${{ matrix.ending }}
        run: INSTALLER=$(ls dist/*"$ENDING") npm run test:installer

  draft:
    needs: play
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum K-POPOLY-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes K-POPOLY-* SHA256SUMS

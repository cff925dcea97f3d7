name: Release

on:
  push:
    tags: ["*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # Not the latest Ubuntu: a game may need a C library as new as the one it was built on.
          - { os: ubuntu-24.04, system: linux }
          - { os: windows-latest, system: windows }
          - { os: macos-latest, system: macos }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      NAME: pong-${{ matrix.system }}
      # The games then need no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update
      - run: cargo +stable build --release --locked -p 'v[1-9]*_*' -p 'c[0-9]_*'
      - run: |
          mkdir "$NAME"
          find target/release -maxdepth 1 -type f -name '[vc][0-9]*_*' ! -name '*.d' ! -name '*.pdb' \
            -exec cp {} "$NAME" \;
          cp LICENSE "$NAME"
          7z a "$NAME.zip" "$NAME"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ env.NAME }}
          path: ${{ env.NAME }}.zip

  attach:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" ./*.zip --clobber

name: Test

on:
  push:
  pull_request:
  # nannou's `noise` has code that a future Rust will reject, so try each week's stable.
  schedule:
    - cron: "17 5 * * 1"

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update
      - run: cargo +stable test --workspace --locked
      - run: cargo +stable test --locked -p lab-tool -- --ignored "check::"

  # Lints, formatting and the compiler messages that the sheets quote change with Rust, and
  # package names with Ubuntu. So this job names both, and moves on only when a commit says so.
  everything:
    runs-on: ubuntu-24.04
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default --no-self-update
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run

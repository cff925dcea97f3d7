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
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo +stable test --workspace --locked
      - run: cargo +stable test --locked -p lab-tool -- --ignored "check::"

  everything:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup component add rust-docs
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

name: Conformance

on:
  schedule:
    - cron: '17 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  latest:
    # Ubuntu 24.04 denies bubblewrap its namespaces by default.
    runs-on: ubuntu-22.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        tool: [claude, codex, gemini, opencode, copilot, pi]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: sudo apt-get update && sudo apt-get install --yes bubblewrap
      - run: npm ci
      - run: npm run conformance -- ${{ matrix.tool }} --latest

name: Agent review

# This event runs the base's copy of the workflow, so a pull request cannot edit its own review.
# The pull request's commits are fetched as data. Never check them out here.
on: pull_request_target

permissions:
  contents: read

jobs:
  diff:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
      HEAD: ${{ github.event.pull_request.head.sha }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - run: git fetch --no-tags origin "$HEAD"
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      # The install builds dist.
      - run: npm ci
      - run: node dist/cli.js diff --base "$BASE" --head "$HEAD" --format markdown >> "$GITHUB_STEP_SUMMARY"
      - run: node dist/cli.js diff --base "$BASE" --head "$HEAD" --format github --fail-on broken

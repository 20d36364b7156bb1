name: Curate
on:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:
permissions:
  contents: write
  pull-requests: write
concurrency: curate
jobs:
  curate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # The history says what a person changed lately.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install Keelson
        env:
          KEELSON_PACKAGE: ${{ vars.KEELSON_PACKAGE }}
        run: npm install --global --install-links "${KEELSON_PACKAGE:?Set this repository variable to the address of a Keelson tarball}"
      - run: keelson vault curate --pr
        env:
          GH_TOKEN: ${{ github.token }}
          KEELSON_VAULT: ${{ github.workspace }}

# Copy this to .github/workflows/, and set the repository variable KEELSON_PACKAGE.
name: Keelson
on: pull_request
permissions:
  contents: read
  # For the upload of SARIF.
  actions: read
  security-events: write
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # The change starts where the branch left its base.
          fetch-depth: 0
          # Oracles run the pull request's code.
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - name: Install Keelson
        env:
          KEELSON_PACKAGE: ${{ vars.KEELSON_PACKAGE }}
        run: npm install --global --install-links "${KEELSON_PACKAGE:?Set this repository variable to the address of a Keelson tarball}"
      # Install what your oracles need here. If other jobs run them, put --no-oracles after --trust-base.
      - name: Check the change
        run: keelson check --base "origin/$GITHUB_BASE_REF" --trust-base --out "$RUNNER_TEMP/keelson.sarif"
      - name: Show the findings on the pull request
        if: ${{ !cancelled() }}
        # Without code scanning, the findings are still in the log above.
        continue-on-error: true
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ runner.temp }}/keelson.sarif
          category: keelson

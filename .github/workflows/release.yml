name: Release
on:
  push:
    # As `changeset tag` makes them, such as @keelson/adapter-codex@0.2.0, and v0.2.0 for the whole CLI.
    tags: ["@keelson/*", "v*"]
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: npm test
      - run: npm run test:packages
      - run: npm run pack
      - name: Attach the tagged package's tarball
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          name=$(sed -E 's/^v/keelson-/; s/^@//; s#[/@]#-#g' <<<"$GITHUB_REF_NAME")
          gh release create "$GITHUB_REF_NAME" "release/$name.tgz" --verify-tag --generate-notes

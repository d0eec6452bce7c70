name: Release

on:
  push:
    tags: ["v[0-9]*", "[0-9]*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm

      - name: Check the tag and package it
        run: npm run release

      - name: Test
        run: .ci/run

      - name: Publish
        run: gh release create "$GITHUB_REF_NAME" dist/chaos-magic.zip dist/module.json --verify-tag --generate-notes --prerelease="$PRERELEASE"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          # A pre-release is never "latest", so Foundry does not offer it as an update.
          PRERELEASE: ${{ contains(github.ref_name, '-') }}

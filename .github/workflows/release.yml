# Builds the standalone provider in the layout that a Terraform registry takes, and the npm package.
# It keeps them as artifacts of the run and publishes nothing. See "Your own registry" in docs/pipelines.md.
name: Release

on:
  workflow_dispatch:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  provider:
    strategy:
      matrix:
        include:
          - { platform: linux_amd64, runner: ubuntu-24.04 }
          - { platform: linux_arm64, runner: ubuntu-24.04-arm }
          - { platform: darwin_amd64, runner: macos-15-intel }
          - { platform: darwin_arm64, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci --ignore-scripts && npm run build:programs
      - run: node dist/cli.js mirror --standalone mirror
      - uses: actions/upload-artifact@v4
        with:
          name: provider-${{ matrix.platform }}
          path: mirror/*/*/kubeready/*_${{ matrix.platform }}.zip
          if-no-files-found: error

  registry:
    needs: provider
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: provider-*
          path: archives
      - name: Lay out the release
        shell: bash
        run: |
          mkdir release
          find archives -name '*.zip' -exec cp {} release ';'
          cd release
          name=$(printf '%s\n' *.zip | cut -d_ -f1,2 | sort -u)
          if [[ $name == *$'\n'* ]]; then
            echo "The platforms built different versions: $name" >&2
            exit 1
          fi
          echo '{ "version": 1, "metadata": { "protocol_versions": ["6.0"] } }' > "${name}_manifest.json"
          sha256sum -- *.zip *.json > "${name}_SHA256SUMS"
      - uses: actions/upload-artifact@v4
        with:
          name: registry-release
          path: release

  package:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci --ignore-scripts && npm pack
      - uses: actions/upload-artifact@v4
        with:
          name: npm-package
          path: '*.tgz'
          if-no-files-found: error

name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - run: mvn -B -ntp verify
      - name: Attach the jar and its checksum
        working-directory: suites/target
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          test "$(java -jar exeunt.jar --version)" = "exeunt ${GITHUB_REF_NAME#v}"
          sha256sum exeunt.jar > exeunt.jar.sha256
          gh release create "$GITHUB_REF_NAME" exeunt.jar exeunt.jar.sha256 --notes-file ../../CHANGELOG.md

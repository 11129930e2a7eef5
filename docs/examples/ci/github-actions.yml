# Tests each vendor's JDKs in parallel, then merges the results into one report.
name: JVM shutdown

on:
  pull_request:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      # Outside Exeunt's own repository, name it here with `repository:` and `ref:`.
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
          cache: maven
      - run: mvn -B -q -Dquick -DskipTests package
      - uses: actions/upload-artifact@v4
        with:
          name: exeunt
          path: suites/target/exeunt.jar

  test:
    needs: build
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        vendor: [temurin, zulu, corretto, semeru]
        version: [8, 11, 17, 21, 25]
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: exeunt
      - id: target
        uses: actions/setup-java@v4
        with:
          distribution: ${{ matrix.vendor }}
          java-version: ${{ matrix.version }}
      # Exeunt itself needs 17 or later. Set up last, this JDK is the `java` on PATH.
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - run: java -jar exeunt.jar run --jdk "$TARGET"
        env:
          TARGET: ${{ steps.target.outputs.path }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: results-${{ matrix.vendor }}-${{ matrix.version }}
          path: exeunt-results/results.json
          if-no-files-found: error
          overwrite: true

  report:
    needs: test
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: exeunt
      - uses: actions/download-artifact@v4
        with:
          pattern: results-*
          path: parts
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - run: java -jar exeunt.jar report parts --out report
      - if: ${{ !cancelled() }}
        run: cat report/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: report
          overwrite: true
      # The merge cannot know of a JDK whose job left no results at all.
      - if: ${{ needs.test.result != 'success' }}
        run: exit 1

# Fails a pull request that makes the chatbot worse than the run in baseline/. Commit that folder, and replace it at each release.
name: duress
on: pull_request
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      # Set the repository variable DURESS_SOURCE to where you install duress from: a git+https URL, or a path.
      - run: pip install "${DURESS_SOURCE:?}"
        env:
          DURESS_SOURCE: ${{ vars.DURESS_SOURCE }}
      - run: duress run policy --data policy.yaml --model python/bot:reply --out candidate
      - run: duress compare baseline candidate --format md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: duress-report
          path: candidate/report.html

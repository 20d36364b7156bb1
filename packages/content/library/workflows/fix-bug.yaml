description: Reproduce a bug as a failing test, then remove its cause.
triggers:
  [bug, buggy, fix, debug, defect, glitch, regression, repro, reproduce, broken, crash, error, exception, traceback,
  stack trace, throw, panic, segfault, fail, hang, freeze, infinite loop, deadlock, wrong, incorrect, invalid,
  corrupt, garbled, missing, disappear, blank, undefined, NaN, 404, 500, twice, off by, overlap, skip, ignored,
  nothing, not, never, no longer, any more, anymore, stopped, stopped working, after deploy, after update, not work,
  used to work, supposed to, but should, instead of, users report, why does]
steps:
  - id: reproduce
    guidance: >-
      Write the smallest test that shows what was reported, and leave the code alone for now. It has to fail in the way
      that the report describes.
    gate:
      answer:
        test: The test file's path.
        expected: What should happen.
        actual: What happens instead.
      file: "{test}"
      changed: ["{test}"]
      red: test
  - id: cause
    guidance: >-
      Find the first place where the state is wrong, which is usually before the place that fails. Hold two
      explanations, and run the experiment that tells them apart.
    gate:
      answer:
        cause: The file, the line, and why it goes wrong.
        ruledOut: { atLeast: 1, about: "Another explanation, with what disproved it." }
  - id: fix
    guidance: Remove the cause, and leave the test as it is. A retry or a swallowed error only hides a bug.
    gate:
      changed: ["**", "!.keelson"]
      oracle: test
  - id: siblings
    guidance: Search for the same mistake elsewhere, and for data that the bug has already damaged.
    gate:
      answer:
        searched: What you looked for.
        found: { atLeast: 0, about: "Each place, and what you did about it." }
      oracle: test

description: Build one behaviour from a failing test.
triggers: [tdd, implement, red green refactor, development]
steps:
  - id: red
    guidance: Write one test of the behaviour, and run it. A failure from a missing import does not count.
    gate:
      answer:
        test: The test file's path.
        failure: The assertion's message.
      file: "{test}"
  - id: green
    guidance: Write the least code that passes it.
    gate:
      oracle: test
  - id: tidy
    guidance: Improve names and structure without touching a test.
    gate:
      oracle: test

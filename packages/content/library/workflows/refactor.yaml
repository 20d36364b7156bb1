description: Change structure and keep behaviour.
triggers:
  [legacy code, cleanup, clean up, tidy, restructure, reorganise, reorganize, extract, technical debt, tech debt, mess,
  messy, spaghetti, tangled, unreadable, hard to read, simplify, simplify function, simplify code, duplicate,
  duplicate code, dedupe, copy paste, dead code, unused, decouple, rename, rewrite, convert, split, break up,
  pull out, does too much, own module]
steps:
  - id: pin
    guidance: >-
      Name the coming change that this makes easier. Add tests that record what the code does now, oddities
      included.
    gate:
      answer:
        purpose: That change.
      oracle: test
  - id: move
    guidance: >-
      Take steps that can each be committed. When one breaks something, undo it and do its prerequisite first.
    gate:
      answer:
        steps: { atLeast: 1, about: What you did. }
      oracle: test
  - id: compare
    guidance: >-
      Read the diff for changes that tests miss: order of effects, error types, laziness, and names used in strings.
    gate:
      answer:
        differences: { atLeast: 0, about: Any behaviour that changed. }

- id: keelson-check
  name: keelson check
  description: Check what the commit introduces.
  language: node
  entry: keelson check --staged
  stages: [pre-commit]
  pass_filenames: false
  # A commit that only deletes files gives pre-commit none to pass.
  always_run: true
  # What was excused or not checked is shown also when the hook passes.
  verbose: true
  minimum_pre_commit_version: 3.2.0

- id: keelson-check-message
  name: keelson check
  description: The same, once the commit has a message, so that its trailers count.
  language: node
  entry: keelson check --staged
  args: [--message-file]
  stages: [commit-msg]
  always_run: true
  verbose: true
  minimum_pre_commit_version: 3.2.0

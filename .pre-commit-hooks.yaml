- id: agentlint
  name: agentlint
  description: Lints the staged files that steer AI coding agents, and passes over the others.
  language: node
  entry: agentlint check --respect-ignores
  # pre-commit's default, `types: [file]`, leaves out symbolic links.
  types: []
  types_or: [file, symlink]
  require_serial: true

- id: agentlint-workspace
  name: agentlint (whole workspace)
  description: Lints the whole workspace, and so also sees a commit that deletes a script which a hook runs.
  language: node
  entry: agentlint check
  pass_filenames: false
  always_run: true

- id: agentlint
  name: agentlint
  description: Lints the staged files that steer AI coding agents.
  language: node
  entry: agentlint check
  require_serial: true

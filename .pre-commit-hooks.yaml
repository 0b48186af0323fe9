- id: salt-lint
  name: salt-lint
  description: Checks Salt states, pillars and salt-cloud files against what Salt will do with them.
  entry: salt-lint
  language: node
  files: |
    (?x)
      \.sls$
      | (^|/)cloud(\.providers|\.profiles)?$
      | (^|/)cloud\.(conf|providers|profiles|maps|deploy)\.d/
  # Each process would load the tree around its files again.
  require_serial: true

name: salt-lint
description: Checks Salt states and salt-cloud files, and annotates the pull request.

inputs:
  paths:
    description: Files or folders to check, one on each line.
    default: .
  working-directory:
    description: The folder that other paths start from.
    default: .
  salt-version:
    description: The release to check against, or to upgrade from. A lint takes it from .salt-lint by default.
  upgrade-to:
    description: Report what a move from salt-version to this release would bring.
  fail-on:
    description: The mildest finding that fails the step (info, warning, error or never).
    default: warning
  baseline:
    description: A baseline file, whose findings are not reported.
  sarif-file:
    description: Also write a SARIF log to this file.
  args:
    description: Further arguments, one on each line. No shell reads them.

outputs:
  exit-code:
    description: 0 if nothing reached fail-on, 1 if the run failed, 2 for findings.
    value: ${{ steps.lint.outputs.exit-code }}

runs:
  using: composite
  steps:
    - name: Build salt-lint
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        [ -f dist/salt-lint.cjs ] || npm ci --include=dev --ignore-scripts=false --no-audit --no-fund

    - name: Run salt-lint
      id: lint
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        LINT_PATHS: ${{ inputs.paths }}
        LINT_SALT_VERSION: ${{ inputs.salt-version }}
        LINT_UPGRADE_TO: ${{ inputs.upgrade-to }}
        LINT_FAIL_ON: ${{ inputs.fail-on }}
        LINT_BASELINE: ${{ inputs.baseline }}
        LINT_SARIF_FILE: ${{ inputs.sarif-file }}
        LINT_ARGS: ${{ inputs.args }}
      run: |
        args=(--format=github "--fail-on=${LINT_FAIL_ON:-warning}")
        if [ -n "$LINT_UPGRADE_TO" ]; then
          if [ -z "$LINT_SALT_VERSION" ]; then
            echo '::error title=salt-lint::upgrade-to needs salt-version, the release that you run'
            echo 'exit-code=1' >>"$GITHUB_OUTPUT"
            exit 1
          fi
          args+=(upgrade "--from=$LINT_SALT_VERSION" "--to=$LINT_UPGRADE_TO")
          args+=("--report=markdown=$GITHUB_STEP_SUMMARY")
        elif [ -n "$LINT_SALT_VERSION" ]; then
          args+=("--salt-version=$LINT_SALT_VERSION")
        fi
        if [ -n "$LINT_BASELINE" ]; then args+=("--baseline=$LINT_BASELINE"); fi
        if [ -n "$LINT_SARIF_FILE" ]; then args+=("--report=sarif=$LINT_SARIF_FILE"); fi
        while IFS= read -r line; do
          line=${line%$'\r'}
          if [ -n "$line" ]; then args+=("$line"); fi
        done <<<"$LINT_ARGS"
        # A path must not be taken for a command or a flag.
        while IFS= read -r line; do
          line=${line%$'\r'}
          case $line in '') ;; /* | [A-Za-z]:*) args+=("$line") ;; *) args+=("./$line") ;; esac
        done <<<"${LINT_PATHS:-.}"

        code=0
        node "$GITHUB_ACTION_PATH/dist/salt-lint.cjs" "${args[@]}" || code=$?
        echo "exit-code=$code" >>"$GITHUB_OUTPUT"
        exit "$code"

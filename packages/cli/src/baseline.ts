import { count, relative, SetupError, type BaselineUse, type LintRequest, type LintResult } from '@salt-lint/core';
import type { Command } from 'commander';
import { toAbsolute } from './file-system.ts';
import { terminalSafe } from './formats/json.ts';
import type { GlobalOptions } from './options.ts';
import { reasonOf } from './terminal.ts';
import { writeWhole } from './whole-file.ts';

export interface BaselineOptions extends GlobalOptions {
  readonly baseline?: string | false;
  readonly writeBaseline?: boolean;
  readonly pruneBaseline?: boolean;
  readonly diff?: boolean;
}

const DEFAULT_NAME = '.salt-lint-baseline.json';

export function addBaselineOptions(program: Command): Command {
  return program
    .optionsGroup('Baseline:')
    .option('--baseline <file>', 'report only the findings that this file does not hold')
    .option('--no-baseline', 'do not use the baseline that .salt-lint names')
    .option('--write-baseline', `record the present findings in the baseline (default: ${DEFAULT_NAME})`)
    .option('--prune-baseline', 'take what has been fixed out of the baseline, and add nothing');
}

export function baselineRequestFor(
  options: BaselineOptions,
  isPiped: boolean,
): Pick<LintRequest, 'baseline' | 'newBaseline' | 'keepsDoubles'> {
  const { baseline, writeBaseline = false, pruneBaseline = false, diff = false } = options;
  const change = writeBaseline ? '--write-baseline' : pruneBaseline ? '--prune-baseline' : undefined;
  if (writeBaseline && pruneBaseline) throw new SetupError('use either --write-baseline or --prune-baseline');
  if (change && baseline === false) throw new SetupError(`use either ${change} or --no-baseline`);
  if (change && diff) throw new SetupError(`--diff changes nothing, so it does not go with ${change}`);
  if (change && isPiped) throw new SetupError(`${change} is for files, not for standard input`);
  if (baseline === '') throw new SetupError('--baseline needs the name of a file');
  return {
    baseline: baseline && toAbsolute(baseline),
    newBaseline: writeBaseline ? toAbsolute(DEFAULT_NAME) : undefined,
    // What is recorded must not depend on the format. A fault's entry hides it under its number too.
    ...(writeBaseline && { keepsDoubles: false }),
  };
}

/** Writes or prunes the baselines if that was asked for, and says what they did. */
export async function settleBaselines(
  result: LintResult,
  { cwd }: LintRequest,
  options: BaselineOptions,
): Promise<LintResult> {
  const { baselines = [], failures } = result;
  const { writeBaseline: withFresh = false, pruneBaseline = false } = options;
  const withNotices = (notices: readonly string[]): LintResult => ({
    ...result,
    notices: [...result.notices, ...notices],
  });
  if (!withFresh && !pruneBaseline) {
    return withNotices(baselines.flatMap((use) => effectOf(use, relative(cwd, use.path))));
  }
  if (failures.length > 0) {
    return { ...result, failures: [...failures, 'the baseline was left as it was, since the run failed'] };
  }
  if (baselines.length === 0) {
    throw new SetupError(
      withFresh
        ? 'there is no file to check, so no baseline was written'
        : 'there is no baseline to prune; name it with --baseline, or with `baseline` in .salt-lint',
    );
  }
  for (const use of baselines.filter(({ stale }) => withFresh || stale > 0)) {
    await writeWhole(use.path, [terminalSafe(use.text({ withFresh }))]).catch((error: unknown) => {
      throw new SetupError(`${relative(cwd, use.path)}: cannot write the baseline: ${reasonOf(error)}`);
    });
  }
  const notices = baselines.map((use) => {
    const name = relative(cwd, use.path);
    if (!withFresh) return `removed ${count(use.stale, 'fixed finding')} from ${name}, which hides ${use.hidden}`;
    const advice =
      options.baseline === undefined && use.path === toAbsolute(DEFAULT_NAME)
        ? '; use it with --baseline, or with `baseline` in .salt-lint'
        : '';
    return `recorded ${count(use.hidden + use.fresh.length, 'finding')} in ${name} (${use.fresh.length} added, ${use.stale} removed)${advice}`;
  });
  const recorded = new Set(withFresh ? baselines.flatMap(({ fresh }) => fresh) : []);
  return { ...withNotices(notices), findings: result.findings.filter((finding) => !recorded.has(finding)) };
}

function effectOf({ hidden, stale }: BaselineUse, name: string): string[] {
  if (hidden === 0 && stale === 0) return [];
  const gone = stale === 0 ? '' : `; ${stale} more ${stale === 1 ? 'is' : 'are'} stale, which --prune-baseline removes`;
  return [`${name} hides ${count(hidden, 'finding')}${gone}`];
}

import {
  perScript,
  secretsWithin,
  stringOf,
  upstreamScriptWith,
  valueOf,
  type Problem,
  type RuleContext,
  type Script,
  type ShellFunction,
  type Span,
} from '@salt-lint/core';

/** Makes the visitor of a rule that no release bears on, so that it looks at each script only once. */
export function reportEach(
  find: (script: Script) => readonly Problem[],
): (script: Script, context: RuleContext) => void {
  const problemsOf = perScript(find);
  return (script, { report }) => {
    for (const problem of problemsOf(script)) report(problem);
  };
}

/** A fault that the newest upstream script shares is only a note: updating would not mend it. */
export function easedIfUpstream(
  rule: string,
  script: Script,
  owner: ShellFunction | undefined,
  problem: Problem,
): Problem {
  const upstream = script.isBootstrap && owner ? upstreamScriptWith(rule, owner.name.value) : undefined;
  return upstream === undefined
    ? problem
    : { ...problem, severity: 'info', message: `${problem.message} (as in upstream's ${upstream})` };
}

/** Whether some VM in sight uses the script, and all that do pass it arguments like these. */
export function isAlwaysGiven({ machines }: Script, pattern: RegExp): boolean {
  return (
    machines.length > 0 &&
    machines.every(({ settings }) => pattern.test(stringOf(valueOf(settings, 'script_args')) ?? ''))
  );
}

/** Whether a message that quotes from the lines of `span` could give a secret away. */
export function isNearSecret({ file, start, end }: Span): boolean {
  const lineAt = (offset: number): { start: number; end: number } => file.lineRange(file.position(offset).line);
  return secretsWithin(file.span(lineAt(start).start, lineAt(end).end)).length > 0;
}

/** Ends a message that stands for several findings. */
export function andMore(total: number): string {
  return total > 1 ? ` (and ${total - 1} more like it)` : '';
}

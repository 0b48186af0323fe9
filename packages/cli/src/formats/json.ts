import {
  readable,
  relative,
  toPlain,
  type Finding,
  type LintResult,
  type ShownMachine,
  type ShowResult,
  type Span,
  type UpgradeResult,
} from '@salt-lint/core';

/** Fields may be added under one format number, but never removed or retyped. */
export function toJson(fields: object): string {
  // JSON may hold these as they are, but a terminal would act on them.
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify({ format: 1, ...fields }, null, 2).replace(/[\x7F-\x9F\u2028-\u202E\u2066-\u2069]/g, escape);
}

export function lintJson({ releases, filesChecked, findings }: LintResult, cwd: string): string {
  return toJson({
    releases,
    files: filesChecked.map((path) => relative(cwd, path)),
    findings: findingsJson(findings, cwd),
  });
}

export function upgradeJson({ from, to, filesChecked, findings, fixed, existing }: UpgradeResult, cwd: string): string {
  return toJson({
    from,
    to,
    files: filesChecked.map((path) => relative(cwd, path)),
    findings: findingsJson(findings, cwd),
    fixed: findingsJson(fixed, cwd),
    existing: findingsJson(existing, cwd),
  });
}

export function showJson({ matches }: ShowResult, cwd: string): string {
  return toJson({ matches: matches.map((match) => machineJson(match, cwd)) });
}

function findingsJson(findings: readonly Finding[], cwd: string): object[] {
  return findings.map(({ rule, severity, span, message, help, link, cause, variety }) => {
    const end = span.file.position(span.end);
    const place = { ...placeJson(span, cwd), endLine: end.line, endColumn: end.column };
    return { rule, severity, ...place, message, help, link, variety, cause: cause && placeJson(cause, cwd) };
  });
}

function machineJson({ machine, release, loadable, settings }: ShownMachine, cwd: string): object {
  return {
    name: machine.name,
    kind: machine.host ? 'host' : 'profile',
    ...placeJson(machine.nameSpan, cwd),
    release,
    profile: readable(machine.profile.name),
    provider: machine.provider ? readable(machine.provider.name) : null,
    driver: machine.provider?.driver?.name ?? null,
    loadable,
    complete: !machine.settings.open,
    settings: settings.map(({ path, value, secret, span, origin }) => ({
      path,
      value: secret ? null : toPlain(value),
      secret,
      known: value.kind !== 'unknown',
      origin,
      ...placeJson(span, cwd),
    })),
  };
}

function placeJson({ file, start }: Span, cwd: string): object {
  return { file: relative(cwd, file.path), ...file.position(start) };
}

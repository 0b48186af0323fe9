import type { CoverageResult, CoverageRow, Verdict } from '@salt-lint/core';
import { toJson } from '../json.ts';

export function coverageJson({ script, against, releases, rows, changes }: CoverageResult): string {
  return toJson({
    script: scriptJson(script),
    against: against && scriptJson(against),
    releases,
    rows: rows.map((row) => rowJson(row, releases)),
    changes: against && changes.map(({ kind, row }) => ({ kind, platform: row.platform.id, request: row.request })),
  });
}

function scriptJson({ path, bundledWith, version }: CoverageResult['script']): object {
  return { file: path ?? null, bundledWith: bundledWith ?? null, version: version ?? null };
}

function rowJson(row: CoverageRow, releases: readonly string[]): object {
  const { platform, request, verdict, before, support, maintained, failures, isFinding } = row;
  return {
    platform: platform.id,
    request,
    ...verdictJson(verdict),
    support: Object.fromEntries(releases.map((release, index) => [release, support[index]])),
    maintained: maintained ?? null,
    endOfLife: platform.endOfLife ?? null,
    inferredHost: platform.isInferred,
    failures: failures.map(({ id, result, wayOut, source }) => ({ id, message: result, help: wayOut, link: source })),
    finding: isFinding,
    before: before && verdictJson(before),
  };
}

function verdictJson({ outcome, reason, install, deps, line, detail, said, tried, nearest }: Verdict): object {
  return {
    outcome,
    reason: reason ?? null,
    install: install ?? null,
    deps: deps ?? null,
    line: line ?? null,
    message: detail ?? said ?? null,
    tried: tried ?? [],
    nearest: nearest ?? null,
  };
}

import { groupBy, relative, type Finding } from '@salt-lint/core';
import type { Report } from './report.ts';

/** Every file that was checked or has a finding, in order, by its path from `cwd`. */
export function byFile({ findings, filesChecked }: Report, cwd: string): [string, readonly Finding[]][] {
  const groups = groupBy(findings, ({ span }) => span.file.path);
  const paths = [...new Set([...filesChecked, ...groups.keys()])].sort();
  return paths.map((path) => [relative(cwd, path), groups.get(path) ?? []]);
}

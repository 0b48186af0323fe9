import { relative } from '@salt-lint/core';
import { fingerprints } from './fingerprints.ts';
import { jsonDocument, lastOf, linesOf, startOf, type Report, type Setting } from './report.ts';

const SEVERITY_NAMES = { info: 'info', warning: 'minor', error: 'critical' };

/** A GitLab Code Quality report, which is a subset of Code Climate's. */
export function gitlab({ findings }: Report, { root }: Setting): string {
  const hashes = fingerprints(findings, root);
  return jsonDocument(
    findings.map((finding) => {
      const { span } = finding;
      return {
        type: 'issue',
        check_name: finding.rule,
        description: linesOf(finding, root).join('; '),
        severity: SEVERITY_NAMES[finding.severity],
        fingerprint: hashes.get(finding),
        location: {
          path: relative(root, span.file.path),
          lines: { begin: startOf(span).line, end: lastOf(span).line },
        },
      };
    }),
  );
}

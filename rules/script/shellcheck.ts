import { defineRule, groupBy, type Script, type Severity, type ShellCheckRemark } from '@salt-lint/core';
import { andMore, isNearSecret } from './reporting.ts';

export default defineRule<{ exclude: readonly string[]; repeat_notes: boolean }>({
  id: 'script/shellcheck',
  summary: 'ShellCheck has a comment on a bootstrap or deploy script',
  severity: 'warning',
  options: {
    exclude: { default: [], description: 'Codes to leave out, such as SC2086' },
    repeat_notes: {
      default: false,
      description: 'In a bootstrap script, show every note of a code, not just the first',
    },
  },
  shellCheck({ script, remarks }, { report, options }) {
    const excluded = new Set(options.exclude.map((code) => code.toUpperCase().replace(/^(?=\d)/, 'SC')));
    const isFolded = (remark: ShellCheckRemark): boolean =>
      script.isBootstrap && !options.repeat_notes && severityOf(script, remark) === 'info';
    const wanted = remarks.filter(({ code }) => !excluded.has(code));
    for (const alike of groupBy(wanted, (remark) => (isFolded(remark) ? remark.code : remark)).values()) {
      const [{ code, span, message }] = alike;
      const text = isNearSecret(span)
        ? 'the comment is withheld, because it could quote a secret'
        : message.replace(/\s+/g, ' ').replace(/(?<![\s.])[\s.]+$/, '');
      report({
        span,
        variety: code,
        severity: severityOf(script, alike[0]),
        message: `${code}: ${text}${andMore(alike.length)}`,
        link: `https://www.shellcheck.net/wiki/${code}`,
      });
    }
  },
});

/** ShellCheck's errors are not certain failures, and a bootstrap script is mostly someone else's code. */
function severityOf({ isBootstrap }: Script, { level }: ShellCheckRemark): Severity {
  return level === 'error' || (level === 'warning' && !isBootstrap) ? 'warning' : 'info';
}

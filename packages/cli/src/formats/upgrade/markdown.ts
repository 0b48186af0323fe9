import { isHostFinding, type Cause, type Finding, type UpgradeResult } from '@salt-lint/core';
import { locationText, type Style } from '../finding-text.ts';
import type { HostView } from '../ids/hosts.ts';
import { markdownText } from '../markdown.ts';
import {
  alreadyWrong,
  causeSize,
  extensionLines,
  HEADINGS,
  omissions,
  SECTIONS,
  titleOf,
  VERDICTS,
  verdictSentences,
} from './wording.ts';

/** A comment on a pull request holds only so much. */
const ROWS_SHOWN = 20;

export function upgradeMarkdown(result: UpgradeResult, { cwd }: Style, { all }: HostView): string {
  const { verdict, causes, steps, notAnalysed } = result.summary();
  const section = (title: string, blocks: readonly string[]): string[] =>
    blocks.length === 0 ? [] : [`## ${title}`, ...blocks];
  const list = (items: readonly string[]): string[] =>
    items.length === 0 ? [] : [items.map((item) => `- ${markdownText(item)}`).join('\n')];
  const table = (findings: readonly Finding[]): string[] =>
    findings.length === 0 ? [] : [tableOf(findings, cwd, all ? Infinity : ROWS_SHOWN)];
  const folded = (title: string, findings: readonly Finding[]): string[] =>
    table(findings).map(
      (block) => `<details>\n<summary>${title} (${findings.length})</summary>\n\n${block}\n\n</details>`,
    );
  const causeBlocks = (cause: Cause): string[] => [
    `### ${markdownText(cause.title)} (${causeSize(cause)})`,
    ...table(cause.findings),
  ];
  const stepLines = steps.flatMap(({ text, cautions }, index) => [
    `${index + 1}. ${markdownText(text)}`,
    ...cautions.map((caution) => `   - ${markdownText(caution)}`),
  ]);
  return [
    `# ${titleOf(result)}`,
    `**${VERDICTS[verdict]}.** ${verdictSentences(result).join(' ')}`,
    ...SECTIONS.flatMap(([severity, title]) =>
      section(title, causes.filter((cause) => cause.severity === severity).flatMap(causeBlocks)),
    ),
    ...section(HEADINGS.extensions, list(extensionLines(result))),
    ...section(HEADINGS.steps, stepLines.length > 0 ? [stepLines.join('\n')] : []),
    ...section(HEADINGS.notAnalysed, [...table(notAnalysed), ...list(omissions(result))]),
    ...folded(HEADINGS.fixed, result.fixed),
    ...folded(HEADINGS.existing, alreadyWrong(result)),
  ].join('\n\n');
}

function tableOf(findings: readonly Finding[], cwd: string, limit: number): string {
  const rows = findings.slice(0, limit).map((finding) => {
    const place = isHostFinding(finding) ? (finding.hosts[0]?.name ?? '') : locationText(finding.span, cwd, false);
    return `| ${[place, finding.message, finding.help ?? ''].map(markdownText).join(' | ')} | \`${finding.rule}\` |`;
  });
  const more = findings.length > limit ? `\n\nAnd ${findings.length - limit} more; \`--all\` lists them.` : '';
  return ['| Where | What | Way out | Rule |', '| --- | --- | --- | --- |', ...rows].join('\n') + more;
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nearestName, quote, SetupError, type Rule } from '@salt-lint/core';
import { rules } from '@salt-lint/rules';
import { EXIT, type ExitCode } from '../exit-code.ts';
import { toJson } from '../formats/json.ts';
import { pageText } from '../formats/page-text.ts';
import { paintSeverity } from '../formats/text.ts';
import { coloursFor, print, type OutputOptions } from '../terminal.ts';

export function rulesCommand(options: OutputOptions): ExitCode {
  const colours = coloursFor(options);
  const width = Math.max(...rules.map(({ id }) => id.length));
  const row = ({ id, severity, summary }: Rule): string =>
    `${id.padEnd(width)}  ${paintSeverity(colours, severity, severity.padEnd(7))}  ${summary}`;
  print(options.format === 'json' ? toJson({ rules: rules.map(metadataOf) }) : rules.map(row).join('\n'));
  return EXIT.clean;
}

export function explainCommand(id: string, options: OutputOptions): ExitCode {
  const rule = findRule(id);
  // The build puts the pages beside the bundle.
  const page = readFileSync(join(__dirname, 'rules', `${rule.id}.md`), 'utf8');
  print(options.format === 'json' ? toJson({ ...metadataOf(rule), page }) : pageText(rule, page, coloursFor(options)));
  return EXIT.clean;
}

function findRule(written: string): Rule {
  const withoutFamily = rules.filter(({ id }) => id.endsWith(`/${written}`));
  const rule = rules.find(({ id }) => id === written) ?? (withoutFamily.length === 1 ? withoutFamily[0] : undefined);
  if (rule) return rule;
  const nearest =
    withoutFamily[0]?.id ??
    nearestName(
      written,
      rules.map(({ id }) => id),
    );
  throw new SetupError(
    `unknown rule ${quote(written)}; ${nearest === undefined ? '`salt-lint rules` lists them' : `did you mean ${quote(nearest)}?`}`,
  );
}

function metadataOf({ id, severity, summary, options = {} }: Rule): object {
  return { id, severity, summary, options };
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nearestName, pagePathOf, quote, SetupError, type Rule } from '@salt-lint/core';
import { rules } from '@salt-lint/rules';
import type { Command } from 'commander';
import { pageJson, pageText, rulesJson, rulesText } from '../formats/rules.ts';
import { chooseFormat, styleFor, type GlobalOptions } from '../options.ts';
import { print } from '../terminal.ts';

export function addRulesCommands(program: Command): void {
  program
    .command('explain')
    .description("print a rule's page")
    .argument('<RULE>', 'such as cloud/unknown-provider, or 206')
    .action((id: string, _, command: Command) => {
      const options = command.optsWithGlobals<GlobalOptions>();
      const format = chooseFormat(options, { text: pageText, json: pageJson });
      const rule = findRule(id);
      print(format(rule, pageOf(rule) ?? '', styleFor(options)));
    });
  program
    .command('rules')
    .description('list the rules')
    .action((_, command: Command) => {
      const options = command.optsWithGlobals<GlobalOptions>();
      print(chooseFormat(options, { text: rulesText, json: rulesJson })(rules, styleFor(options)));
    });
}

/** The build puts the pages beside the bundle. A custom rule has none. */
export function pageOf(rule: Rule): string | undefined {
  return rules.includes(rule) ? readFileSync(join(__dirname, 'rules', pagePathOf(rule.id)), 'utf8') : undefined;
}

function findRule(written: string): Rule {
  const ids = rules.map(({ id }) => id);
  const withoutFamily = rules.filter(({ id }) => id.endsWith(`/${written}`));
  const rule = rules.find(({ id }) => id === written) ?? (withoutFamily.length === 1 ? withoutFamily[0] : undefined);
  if (rule) return rule;
  const nearest = withoutFamily[0]?.id ?? nearestName(written, ids);
  const hint = nearest === undefined ? '`salt-lint rules` lists them' : `did you mean ${quote(nearest)}?`;
  throw new SetupError(`unknown rule ${quote(written)}; ${hint}`);
}

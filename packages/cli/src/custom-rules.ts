import type { Rule } from '@salt-lint/core';
import { rules } from '@salt-lint/rules';
import type { Command } from 'commander';
import { collect, RULES_GROUP, type GlobalOptions } from './options.ts';

export interface CustomRuleOptions extends GlobalOptions {
  readonly customRules?: readonly string[];
}

export function addCustomRuleOptions(program: Command): Command {
  return program
    .optionsGroup(RULES_GROUP)
    .option('--custom-rules <path>', 'also run the JavaScript rules in this file or folder (repeatable)', collect);
}

export async function rulesFor({ customRules }: CustomRuleOptions): Promise<readonly Rule[]> {
  if (!customRules) return rules;
  const { loadRules } = await import('./custom-rules/load.ts');
  return loadRules(customRules);
}

import type { Rule } from '@salt-lint/core';
import { rules } from '@salt-lint/rules';
import type { Command } from 'commander';
import type { GlobalOptions } from './options.ts';

export type CustomRuleOptions = GlobalOptions;

export function addCustomRuleOptions(program: Command): Command {
  return program;
}

export const rulesFor: (options: CustomRuleOptions) => Promise<readonly Rule[]> = () => Promise.resolve(rules);

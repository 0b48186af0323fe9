import type { Plan } from '@salt-lint/core';
import { withoutInlineCommands } from '../../terminal.ts';
import { toJson } from '../json.ts';

export function planText({ script }: Plan): string {
  // Its commands must stay as they are, but its comments quote any name.
  return script.replace(/^# .*/gm, (comment) => withoutInlineCommands(comment, '\uFFFD'));
}

export function planJson(plan: Plan): string {
  return toJson(plan);
}

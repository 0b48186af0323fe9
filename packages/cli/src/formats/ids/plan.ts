import type { Plan } from '@salt-lint/core';
import { toJson } from '../json.ts';

export function planText({ script }: Plan): string {
  return script;
}

export function planJson(plan: Plan): string {
  return toJson(plan);
}

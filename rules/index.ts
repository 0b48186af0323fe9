import type { Rule } from '@salt-lint/core';
import { bootstrapRules } from './bootstrap/index.ts';
import { cloudRules } from './cloud/index.ts';
import { fileRules } from './file/index.ts';
import { idRules } from './id/index.ts';
import { jinjaRules } from './jinja/index.ts';
import { mapRules } from './map/index.ts';
import { scriptRules } from './script/index.ts';
import { yamlRules } from './yaml/index.ts';

export const rules: readonly Rule[] = [
  ...bootstrapRules,
  ...cloudRules,
  ...fileRules,
  ...idRules,
  ...jinjaRules,
  ...mapRules,
  ...scriptRules,
  ...yamlRules,
];

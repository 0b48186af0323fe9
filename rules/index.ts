import type { Rule } from '@salt-lint/core';
import { bootstrapRules } from './bootstrap/index.ts';
import { classicRules } from './classic/index.ts';
import { cloudRules } from './cloud/index.ts';
import { fileRules } from './file/index.ts';
import { idRules } from './id/index.ts';
import { jinjaRules } from './jinja/index.ts';
import { mapRules } from './map/index.ts';
import { scriptRules } from './script/index.ts';
import { configRules } from './config/index.ts';
import { patchRules } from './patch/index.ts';
import { pythonRules } from './python/index.ts';
import { stateRules } from './state/index.ts';
import { templateRules } from './template/index.ts';
import { yamlRules } from './yaml/index.ts';

export const rules: readonly Rule[] = [
  ...bootstrapRules,
  ...classicRules,
  ...cloudRules,
  ...configRules,
  ...fileRules,
  ...idRules,
  ...jinjaRules,
  ...mapRules,
  ...patchRules,
  ...pythonRules,
  ...scriptRules,
  ...stateRules,
  ...templateRules,
  ...yamlRules,
];

import type { Rule } from '@salt-lint/core';
import duplicateKey from './duplicate-key.ts';
import lookalikeSpace from './lookalike-space.ts';
import syntaxError from './syntax-error.ts';
import tabSeparator from './tab-separator.ts';

export const yamlRules: readonly Rule[] = [duplicateKey, lookalikeSpace, syntaxError, tabSeparator];

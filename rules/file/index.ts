import type { Rule } from '@salt-lint/core';
import badEncoding from './bad-encoding.ts';
import notChecked from './not-checked.ts';
import unreadable from './unreadable.ts';

export const fileRules: readonly Rule[] = [badEncoding, notChecked, unreadable];

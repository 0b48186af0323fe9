import { ruleTester } from '@salt-lint/core/testing';
import { checkedRule } from '../custom-rules/contract.ts';
import type * as Public from './types/testing.js';

export const testing: typeof Public = {
  ruleTester: (it) => (rule, cases) => {
    ruleTester(it)(checkedRule({ rule, origin: 'the rule under test' }), cases);
  },
};

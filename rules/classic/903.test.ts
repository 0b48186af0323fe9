import rule from './903.ts';
import { testDeprecation } from './testing.ts';

testDeprecation(rule, 'virt.reverted', '2016.3.0');

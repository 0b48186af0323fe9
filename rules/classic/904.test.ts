import rule from './904.ts';
import { testDeprecation } from './testing.ts';

testDeprecation(rule, 'virt.saved', '2016.3.0', 'virt.snapshot');

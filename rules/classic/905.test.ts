import rule from './905.ts';
import { testDeprecation } from './testing.ts';

testDeprecation(rule, 'virt.unpowered', '2016.3.0', 'virt.powered_off');

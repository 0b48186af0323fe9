import rule from './909.ts';
import { testDeprecation } from './testing.ts';

testDeprecation(rule, 'docker.mod_watch', '2017.7.0');

import rule from './912.ts';
import { testDeprecation } from './testing.ts';

testDeprecation(rule, 'docker.running', '2017.7.0', 'docker_container.running');

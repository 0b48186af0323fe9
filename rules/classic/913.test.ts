import rule from './913.ts';
import { testDeprecation } from './testing.ts';

testDeprecation(rule, 'docker.stopped', '2017.7.0', 'docker_container.stopped');

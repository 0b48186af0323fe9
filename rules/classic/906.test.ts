import rule from './906.ts';
import { testDeprecation } from './testing.ts';

testDeprecation(rule, 'docker.absent', '2017.7.0', 'docker_container.absent');

import rule from './910.ts';
import { testDeprecation } from './testing.ts';

testDeprecation(rule, 'docker.network_absent', '2017.7.0', 'docker_network.absent');

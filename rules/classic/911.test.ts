import rule from './911.ts';
import { testDeprecation } from './testing.ts';

testDeprecation(rule, 'docker.network_present', '2017.7.0', 'docker_network.present');

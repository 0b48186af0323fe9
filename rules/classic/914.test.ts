import rule from './914.ts';
import { testDeprecation } from './testing.ts';

testDeprecation(rule, 'docker.volume_absent', '2017.7.0', 'docker_volume.absent');

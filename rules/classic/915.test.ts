import rule from './915.ts';
import { testDeprecation } from './testing.ts';

testDeprecation(rule, 'docker.volume_present', '2017.7.0', 'docker_volume.present');

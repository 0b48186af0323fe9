import rule from './908.ts';
import { testDeprecation } from './testing.ts';

testDeprecation(rule, 'docker.image_present', '2017.7.0', 'docker_image.present');

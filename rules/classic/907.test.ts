import rule from './907.ts';
import { testDeprecation } from './testing.ts';

testDeprecation(rule, 'docker.image_absent', '2017.7.0', 'docker_image.absent');

import { deprecation } from './deprecation.ts';

export default deprecation({
  id: '908',
  name: 'docker.image_present',
  since: '2017.7.0',
  successor: 'docker_image.present',
});

import { deprecation } from './deprecation.ts';

export default deprecation({
  id: '907',
  name: 'docker.image_absent',
  since: '2017.7.0',
  successor: 'docker_image.absent',
});

import { deprecation } from './deprecation.ts';

export default deprecation({
  id: '914',
  name: 'docker.volume_absent',
  since: '2017.7.0',
  successor: 'docker_volume.absent',
});

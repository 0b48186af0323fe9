import { deprecation } from './deprecation.ts';

export default deprecation({
  id: '915',
  name: 'docker.volume_present',
  since: '2017.7.0',
  successor: 'docker_volume.present',
});

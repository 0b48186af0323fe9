import { deprecation } from './deprecation.ts';

export default deprecation({
  id: '910',
  name: 'docker.network_absent',
  since: '2017.7.0',
  successor: 'docker_network.absent',
});

import { deprecation } from './deprecation.ts';

export default deprecation({
  id: '911',
  name: 'docker.network_present',
  since: '2017.7.0',
  successor: 'docker_network.present',
});

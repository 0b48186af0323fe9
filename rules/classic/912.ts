import { deprecation } from './deprecation.ts';

export default deprecation({
  id: '912',
  name: 'docker.running',
  since: '2017.7.0',
  successor: 'docker_container.running',
});

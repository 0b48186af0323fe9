import { deprecation } from './deprecation.ts';

export default deprecation({
  id: '913',
  name: 'docker.stopped',
  since: '2017.7.0',
  successor: 'docker_container.stopped',
});

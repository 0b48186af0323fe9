import { deprecation } from './deprecation.ts';

export default deprecation({
  id: '906',
  name: 'docker.absent',
  since: '2017.7.0',
  successor: 'docker_container.absent',
});

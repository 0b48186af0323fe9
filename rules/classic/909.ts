import { deprecation } from './deprecation.ts';

export default deprecation({
  id: '909',
  name: 'docker.mod_watch',
  since: '2017.7.0',
  advice: 'give a "docker_container.running" state a "watch" requisite',
});

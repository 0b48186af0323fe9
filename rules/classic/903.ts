import { deprecation } from './deprecation.ts';

export default deprecation({
  id: '903',
  name: 'virt.reverted',
  since: '2016.3.0',
  advice: 'run the execution function "virt.revert_snapshot" with "module.run"',
});

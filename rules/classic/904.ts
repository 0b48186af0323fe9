import { deprecation } from './deprecation.ts';

export default deprecation({ id: '904', name: 'virt.saved', since: '2016.3.0', successor: 'virt.snapshot' });

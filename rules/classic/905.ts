import { deprecation } from './deprecation.ts';

export default deprecation({ id: '905', name: 'virt.unpowered', since: '2016.3.0', successor: 'virt.powered_off' });

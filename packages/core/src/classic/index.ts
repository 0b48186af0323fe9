export { CONFIGURATION_KEYS } from '../workspace/configuration.ts';

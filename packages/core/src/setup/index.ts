export { targetFor } from '../knowledge/target.ts';
export { CONFIGURATION_NAME, FILE_KINDS } from '../workspace/configuration.ts';
export { revealedRelease, type RevealedRelease } from './revealed-release.ts';

export { fingerprintsOf } from '../baseline/fingerprint.ts';
export type { BaselineUse } from '../baseline/baselines.ts';
export { VERBS as SUPPRESSION_VERBS } from './directives.ts';
export { suppressionEdit } from './edit.ts';

export { fingerprintsOf } from '../baseline/fingerprint.ts';
export { suppressionEdit } from './edit.ts';

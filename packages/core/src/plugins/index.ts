export type { CustomCode } from './custom-code.ts';
export type { Unsupplied } from './names.ts';
export { needlessSince } from './patch-notes.ts';
export type { Shadow } from './shadows.ts';

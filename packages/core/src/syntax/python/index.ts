export { readPython } from './reader.ts';
export type * from './types.ts';

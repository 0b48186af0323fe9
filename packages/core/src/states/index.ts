export { jinjaOf } from './jinja-source.ts';
export type { StateSubjects } from './model.ts';
export { releaseDecides } from './release-conditions.ts';
export type { Template } from './templates.ts';
export type { SlsKind, StateTree } from './tree.ts';

export type { StateSubjects } from './model.ts';

export type { IdentitySubjects } from './model.ts';

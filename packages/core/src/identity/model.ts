import type { Model, ModelContext } from '../engine/model.ts';

export type IdentitySubjects = object;

export const identityModel: (context: ModelContext) => Model = () => ({
  check: () => [],
});

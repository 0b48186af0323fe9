import type { Model, ModelContext } from '../engine/model.ts';

export type StateSubjects = object;

export const stateModel: (context: ModelContext) => Model = () => ({ check: () => [] });

import type { Model, ModelContext } from '../engine/model.ts';

export type PluginSubjects = object;

export const pluginModel: (context: ModelContext) => Model = () => ({ check: () => [] });

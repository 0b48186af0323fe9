export type { PluginSubjects } from './model.ts';

export type { Script } from './model.ts';

export type { Place } from './places.ts';
export type { WrittenText } from './written-text.ts';

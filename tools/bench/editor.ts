import type { Benchmark } from './measure.ts';

export const benchEditor: Benchmark = () => [];

import type { Benchmark } from './measure.ts';

export const benchIds: Benchmark = () => [];

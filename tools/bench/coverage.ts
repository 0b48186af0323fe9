import type { Benchmark } from './measure.ts';

export const benchCoverage: Benchmark = () => [];

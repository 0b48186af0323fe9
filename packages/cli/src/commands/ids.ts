import type { Command } from 'commander';
import type { Finish } from '../exit-code.ts';

export const addIdsCommands: (program: Command, finish: Finish) => void = () => undefined;

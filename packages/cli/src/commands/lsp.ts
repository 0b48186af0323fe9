import type { Command } from 'commander';

export function addLspCommand(program: Command): Command {
  return program;
}

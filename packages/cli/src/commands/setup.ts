import type { Command } from 'commander';

export function addSetupCommands(program: Command): Command {
  return program;
}

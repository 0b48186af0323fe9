import type { Command } from 'commander';
import { bashScript } from './bash.ts';
import { fishScript } from './fish.ts';
import { grammarOf } from './grammar.ts';
import { zshScript } from './zsh.ts';

export function completionScript(shell: 'bash' | 'zsh' | 'fish', program: Command): string {
  return { bash: bashScript, zsh: zshScript, fish: fishScript }[shell](grammarOf(program));
}

import { knownReleases } from '@salt-lint/core';
import { rules } from '@salt-lint/rules';
import type { Argument, Command, Option } from 'commander';
import { formatsOf, sharedOptions } from '../shared-flags.ts';

/** What may be typed as a value: one of these words, a path, or anything. */
export type Values = readonly string[] | 'paths' | 'folders' | 'free';

export interface Flag {
  readonly names: readonly string[];
  readonly description: string;
  /** Absent for a switch. */
  readonly values?: Values;
}

export interface Usage {
  /** Empty for a lint. */
  readonly name: string;
  readonly description: string;
  readonly flags: readonly Flag[];
  readonly operands: readonly { readonly values: Values; readonly repeats: boolean }[];
}

export interface Grammar {
  readonly usages: readonly Usage[];
  readonly commands: readonly Usage[];
  /** The word after one of these is not a command. */
  readonly flagsWithValue: readonly string[];
}

export function grammarOf(program: Command): Grammar {
  const commands = program.commands.map((command) => usageOf(command, program));
  const lint = usageOf(program, program);
  const flagsWithValue = lint.flags.flatMap(({ names, values }) => (values ? names : []));
  return { usages: [lint, ...commands], commands, flagsWithValue };
}

function usageOf(command: Command, program: Command): Usage {
  const name = command === program ? '' : command.name();
  const options = [...command.createHelp().visibleOptions(command), ...sharedOptions(program, command)];
  return {
    name,
    description: command.description(),
    flags: options.map((option) => ({
      names: [option.short, option.long].filter((each) => each !== undefined),
      description: option.description,
      values: option.required || option.optional ? optionValues(option, name) : undefined,
    })),
    operands: command.registeredArguments.map((operand) => ({
      values: operandValues(operand),
      repeats: operand.variadic,
    })),
  };
}

function optionValues({ argChoices, flags }: Option, command: string): Values {
  const placeholder = /[<[](.*)[>\]]/.exec(flags)?.[1] ?? '';
  if (placeholder === 'format') return formatsOf(command);
  if (placeholder === 'format=file') return formatsOf(command).map((format) => `${format}=`);
  return argChoices ?? valuesCalled(placeholder);
}

function operandValues(operand: Argument): Values {
  return operand.argChoices ?? valuesCalled(operand.name().toLowerCase());
}

function valuesCalled(placeholder: string): Values {
  if (placeholder === 'release') return [...new Set(knownReleases().flatMap(({ line, version }) => [line, version]))];
  if (/folder|dir/.test(placeholder)) return 'folders';
  if (/path|file|script|module/.test(placeholder)) return 'paths';
  return placeholder.includes('rule') ? rules.map(({ id }) => id) : 'free';
}

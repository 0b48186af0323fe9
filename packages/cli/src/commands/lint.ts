import { lint } from '@salt-lint/core';
import type { Command } from 'commander';
import { conclude, type Finish } from '../exit-code.ts';
import { lintJson, lintText } from '../formats/lint.ts';
import { chooseFormat, PATHS_HELP, requestFor, styleFor, type GlobalOptions } from '../options.ts';
import { print } from '../terminal.ts';

export function addLintCommand(program: Command, finish: Finish): void {
  program.argument('[PATH...]', PATHS_HELP).action((paths: string[], options: GlobalOptions) => {
    const format = chooseFormat(options, { text: lintText, json: lintJson });
    const result = lint({ ...requestFor(paths, options), saltVersion: options.saltVersion });
    print(format(result, styleFor(options)));
    finish(conclude(result, result.findings, options));
  });
}

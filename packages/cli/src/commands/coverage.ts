import { coverage, SetupError } from '@salt-lint/core';
import type { Command } from 'commander';
import { conclude, type Finish } from '../exit-code.ts';
import { toAbsolute } from '../file-system.ts';
import { coverageJson } from '../formats/coverage/json.ts';
import { coverageMarkdown } from '../formats/coverage/markdown.ts';
import { coverageText } from '../formats/coverage/text.ts';
import { chooseFormat, collect, requestFor, styleFor, today, type GlobalOptions } from '../options.ts';
import { print } from '../terminal.ts';

interface CoverageOptions extends GlobalOptions {
  readonly platform?: string[];
  readonly request?: string[];
  readonly against?: string;
}

export function addCoverageCommand(program: Command, finish: Finish): void {
  program
    .command('coverage')
    .description('show where a bootstrap script finds its functions, beside what Salt supports')
    .argument('[SCRIPT]', 'a bootstrap-salt.sh (default: the one that the Salt release bundles)')
    .option('--platform <os:version:arch>', 'a platform, or all that start so (repeatable)', collect)
    .option('--request <args>', "the script's whole argument string (repeatable)", collect)
    .option('--against <old-script>', 'show what is gained and lost since this script')
    .action((script: string | undefined, _, command: Command) => {
      const options = command.optsWithGlobals<CoverageOptions>();
      if (script === '' || options.against === '') throw new SetupError('an empty argument is not a path');
      const format = chooseFormat(options, { text: coverageText, json: coverageJson, markdown: coverageMarkdown });
      const result = coverage({
        ...requestFor([], options),
        script: script && toAbsolute(script),
        against: options.against && toAbsolute(options.against),
        platforms: options.platform ?? [],
        requests: options.request ?? [],
        saltVersion: options.saltVersion,
        today: today(),
      });
      print(format(result, styleFor(options)));
      const findings = result.rows.filter(({ isFinding }) => isFinding).map(() => ({ severity: 'error' as const }));
      finish(conclude(result, findings, options));
    });
}

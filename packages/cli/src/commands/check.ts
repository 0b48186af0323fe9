import {
  lint,
  rank,
  SetupError,
  show,
  upgrade,
  type Finding,
  type Outcome,
  type Request,
  type Severity,
} from '@salt-lint/core';
import { rules } from '@salt-lint/rules';
import { EXIT, type ExitCode } from '../exit-code.ts';
import { nodeFileSystem, toAbsolute } from '../file-system.ts';
import { lintJson, showJson, upgradeJson } from '../formats/json.ts';
import { showText } from '../formats/show-text.ts';
import { lintText, upgradeText, type Style } from '../formats/text.ts';
import { coloursFor, notify, print, type OutputOptions } from '../terminal.ts';

export interface CheckOptions extends OutputOptions {
  readonly saltVersion?: string;
  readonly python?: '2' | '3';
  readonly failOn: Severity | 'never';
  readonly config?: string;
}

export function lintCommand(paths: readonly string[], options: CheckOptions): ExitCode {
  const request = requestFor(paths, options);
  const result = lint({ ...request, saltVersion: options.saltVersion });
  if (isWorthPrinting(result, options)) {
    print(options.format === 'json' ? lintJson(result, request.cwd) : lintText(result, styleFor(request, options)));
  }
  return conclude(result, result.findings, options);
}

export function upgradeCommand(
  paths: readonly string[],
  options: CheckOptions & { from: string; to: string },
): ExitCode {
  if (options.saltVersion !== undefined)
    throw new SetupError('upgrade takes its releases from --from and --to, not from --salt-version');
  const request = requestFor(paths, options);
  const result = upgrade({ ...request, from: options.from, to: options.to });
  if (isWorthPrinting(result, options)) {
    print(
      options.format === 'json' ? upgradeJson(result, request.cwd) : upgradeText(result, styleFor(request, options)),
    );
  }
  return conclude(result, result.findings, options);
}

export function showCommand(name: string, path: string, options: CheckOptions): ExitCode {
  const request = requestFor([path], options);
  const result = show({ ...request, name, saltVersion: options.saltVersion });
  print(options.format === 'json' ? showJson(result, request.cwd) : showText(result, styleFor(request, options)));
  return conclude(result, [], options);
}

function requestFor(paths: readonly string[], { config, python }: CheckOptions): Request {
  if (config !== undefined && !nodeFileSystem.kind(toAbsolute(config)))
    throw new SetupError(`${config}: no such configuration file`);
  if (paths.includes('')) throw new SetupError('an empty argument is not a path');
  return {
    fileSystem: nodeFileSystem,
    rules,
    cwd: toAbsolute('.'),
    paths: [...new Set((paths.length > 0 ? paths : ['.']).map(toAbsolute))],
    configurationPath: config === undefined ? undefined : toAbsolute(config),
    python: python === undefined ? undefined : python === '2' ? 2 : 3,
  };
}

function styleFor({ cwd }: Request, options: OutputOptions): Style {
  return { cwd, colours: coloursFor(options), width: process.stdout.isTTY ? process.stdout.columns : undefined };
}

/** After a failure that left nothing to check, a summary would only distract from the cause. */
function isWorthPrinting({ failures, filesChecked }: Outcome, { format }: OutputOptions): boolean {
  return format === 'json' || failures.length === 0 || filesChecked.length > 0;
}

function conclude(
  { notices, failures }: Pick<Outcome, 'notices' | 'failures'>,
  findings: readonly Finding[],
  { failOn }: CheckOptions,
): ExitCode {
  [...notices, ...failures].forEach(notify);
  if (failures.length > 0) return EXIT.failed;
  return failOn !== 'never' && findings.some(({ severity }) => rank(severity) >= rank(failOn))
    ? EXIT.findings
    : EXIT.clean;
}

import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pagePathOf } from '@salt-lint/core';
import type { Host } from '@salt-lint/lsp';
import { rules } from '@salt-lint/rules';
import { nodeFileSystem, toAbsolute } from './file-system.ts';
import type { GlobalOptions } from './options.ts';
import { shellCheckForEditor } from './shellcheck/editor.ts';
import { printable } from './terminal.ts';

/** File times advance in steps, so a second change within one step would leave no trace. */
const CLOCK_STEP_MILLISECONDS = 20;

export interface HostOptions extends Pick<GlobalOptions, 'saltVersion' | 'python' | 'config'> {
  readonly shellcheck?: boolean;
}

/** This machine, for the language server. */
export function editorHost(version: string, { saltVersion, python, config, shellcheck }: HostOptions): Host {
  return {
    version,
    rules,
    fileSystem: nodeFileSystem,
    home: toAbsolute(homedir()),
    settings: { saltVersion, python, configurationFile: config && toAbsolute(config), 'shellcheck.enable': shellcheck },
    stampOf,
    printable,
    pageOf: (id) => toAbsolute(join(__dirname, 'rules', pagePathOf(id))),
    shellCheck: shellCheckForEditor,
  };
}

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    const isSettled = Math.abs(Date.now() - ctimeMs) > CLOCK_STEP_MILLISECONDS;
    return `${ino} ${size} ${mtimeMs} ${ctimeMs} ${isSettled}`;
  } catch {
    return '';
  }
}

import { lstatSync } from 'node:fs';
import {
  CONFIGURATION_NAME,
  joinWords,
  relative,
  revealedRelease,
  SetupError,
  targetFor,
  type RevealedRelease,
} from '@salt-lint/core';
import { nodeFileSystem, toAbsolute } from '../file-system.ts';
import type { GlobalOptions } from '../options.ts';
import { notify, print, reasonOf } from '../terminal.ts';
import { writeWhole } from '../whole-file.ts';
import { configurationText } from './template.ts';

export interface InitOptions extends GlobalOptions {
  readonly print?: boolean;
}

const INSTALLED_SCHEMA = 'node_modules/salt-lint/schema/salt-lint.schema.json';

export async function init(written: string, options: InitOptions): Promise<void> {
  const folder = toAbsolute(written);
  if (written === '') throw new SetupError('an empty argument is not a path');
  if (nodeFileSystem.kind(folder) !== 'directory') throw new SetupError(`${written}: no such folder`);
  const saltVersion = options.saltVersion?.trim();
  if (saltVersion !== undefined) targetFor(saltVersion);
  const revealed = saltVersion === undefined ? revealedRelease(nodeFileSystem, folder) : { clues: [] };
  const schema = nodeFileSystem.kind(`${folder}/${INSTALLED_SCHEMA}`) && `./${INSTALLED_SCHEMA}`;
  const text = configurationText({ ...revealed, folder, saltVersion, python: options.python, schema });
  if (options.print) {
    print(text);
    return;
  }
  const path = `${folder}/${CONFIGURATION_NAME}`;
  const shown = relative(toAbsolute('.'), path);
  if (lstatSync(path, { throwIfNoEntry: false })) {
    throw new SetupError(`${shown} already exists, and was left as it is; \`salt-lint init --print\` shows a new one`);
  }
  await writeWhole(path, [`${text}\n`]).catch((error: unknown) => {
    throw new SetupError(`cannot write ${shown}: ${reasonOf(error)}`);
  });
  notify(`wrote ${shown}${saltVersion === undefined ? remarkOn(revealed) : ` for Salt ${saltVersion}`}`);
}

function remarkOn({ release, clues }: RevealedRelease): string {
  if (release !== undefined) return ` for Salt ${release}, which the tree installs; a comment there says where`;
  const versions = [...new Set(clues.map(({ version }) => version))];
  return `; the tree names ${versions.length === 0 ? 'no release' : `Salt ${joinWords(versions)}`}, so set salt_version there`;
}

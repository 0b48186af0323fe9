import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

/** The real path of the program that the variable names, or else of the one on PATH. */
export function findProgram(name, variable) {
  const named = process.env[variable];
  const candidates = named ? [named] : process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  const found = candidates.find((path) => existsSync(path));
  if (found) return realpathSync(found);
  throw new Error(named ? `${variable} names ${named}, which is not there` : `put ${name} on PATH, or set ${variable}`);
}

/** A library of the editor inside code-server, as conda-forge, a release archive or npm lays it out. */
export function editorLibrary(name) {
  const prefix = dirname(dirname(findProgram('code-server', 'CODE_SERVER')));
  const found = ['share/code-server', '.', '..']
    .map((home) => join(prefix, home, 'lib/vscode/node_modules', name))
    .find((path) => existsSync(path));
  if (!found) throw new Error(`the code-server in ${prefix} has no ${name}`);
  return found;
}

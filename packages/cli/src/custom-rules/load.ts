import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { relative, SetupError, type Rule } from '@salt-lint/core';
import { nodeFileSystem, toAbsolute } from '../file-system.ts';
import { faultOf, withCustomRules, type Candidate } from './contract.ts';
import { makeOwnNameResolve } from './own-name.ts';

/** The bundle cannot use `import()`, so its loader hands it this. */
declare const importModule: (url: string) => Promise<Record<string, unknown>>;

const SCRIPT = /\.[cm]?js$/;
const NOT_A_RULE = /^[._]|\.(?:test|spec)\.[cm]?js$/;

/** The built-in rules, and those in the given files and folders. */
export async function loadRules(paths: readonly string[]): Promise<readonly Rule[]> {
  const files = [...new Set(paths.flatMap(filesAt))];
  makeOwnNameResolve(files, join(__dirname, 'api'));
  const candidates: Candidate[] = [];
  for (const file of files) candidates.push(...(await candidatesIn(file)));
  return withCustomRules(candidates);
}

function filesAt(written: string): string[] {
  if (written === '') throw new SetupError('--custom-rules needs a file or a folder');
  const path = toAbsolute(written);
  const kind = nodeFileSystem.kind(path);
  if (!kind) throw new SetupError(`${written}: no such file or folder of custom rules`);
  const all = kind === 'directory' ? listed(path, written) : [path];
  const scripts = all.filter((each) => SCRIPT.test(each));
  if (scripts.length > 0) return scripts;
  if (all.some((each) => each.endsWith('.py'))) {
    throw new SetupError(
      `${written}: rules written in Python cannot be loaded; docs/custom-rules.md shows how to write them in JavaScript`,
    );
  }
  throw new SetupError(`${written}: found no custom rules, which are files that end in .js, .mjs or .cjs`);
}

function listed(folder: string, written: string): string[] {
  try {
    return nodeFileSystem
      .list(folder)
      .filter(({ name, kind }) => kind !== 'directory' && !NOT_A_RULE.test(name))
      .map(({ name }) => `${folder}/${name}`)
      .sort();
  } catch (error) {
    throw new SetupError(`${written}: cannot list the custom rules: ${faultOf(error)}`);
  }
}

async function candidatesIn(file: string): Promise<Candidate[]> {
  const origin = relative(toAbsolute('.'), file);
  const module = await importModule(pathToFileURL(file).href).catch((error: unknown) => {
    const isModule = /outside a module|token 'export'/.test(String(error));
    const hint = isModule ? '; name it .mjs to have it read as an ES module' : '';
    throw new SetupError(`${origin}: cannot load this custom rule: ${faultOf(error)}${hint}`);
  });
  // A compiler's CommonJS output has the default export one level down.
  const exported = (module.default as { default?: unknown } | null | undefined)?.default ?? module.default;
  const rules = exported === undefined ? [] : [exported].flat();
  if (rules.length === 0) throw new SetupError(`${origin}: its default export must be a rule, or a list of rules`);
  return rules.map((rule) => ({ rule, origin }));
}

import { dirname } from '../workspace/paths.ts';
import type { StateTree } from './tree.ts';

/** An include's full name, of which leading `dots` stand for `prefix`. */
export interface SlsAddress {
  readonly name: string;
  readonly dots: number;
  readonly prefix: string;
}

/** Each leading dot goes one folder up from the file at `path`. */
export function slsAddress(tree: StateTree, path: string, written: string): SlsAddress {
  const dots = /^\.*/.exec(written)?.[0].length ?? 0;
  const folder = Array.from({ length: dots }).reduce<string>(dirname, path);
  const prefix =
    dots === 0 || folder === tree.roots.of(path).path ? '' : `${tree.names.slsName(`${folder}/init.sls`)}.`;
  return { dots, prefix, name: prefix + written.slice(dots).replaceAll('/', '.') };
}

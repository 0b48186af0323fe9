import type { Version } from '../knowledge/version.ts';
import { hasTemplateTrait } from './facts.ts';

/** The variables that tell an SLS file where it is, for its path below the root. */
export function pathVariablesOn(version: Version, path: string): Readonly<Record<string, string>> {
  const folderOf = (text: string): string => text.slice(0, Math.max(0, text.lastIndexOf('/')));
  const slspath = hasTemplateTrait(version, 'slspathNamesFile')
    ? path.replace(/(?:\/init)?\.sls$/, '')
    : folderOf(path);
  // Older releases cut the path at the last place where the folder's name occurs, be that inside the file's name.
  const tplfile = hasTemplateTrait(version, 'correctPathVariables') ? path : path.slice(path.lastIndexOf(slspath));
  const folder = folderOf(tplfile);
  return {
    tplfile,
    tpldir: folder || '.',
    tpldot: folder.replaceAll('/', '.'),
    slspath,
    slsdotpath: slspath.replaceAll('/', '.'),
    slscolonpath: slspath.replaceAll('/', ':'),
    sls_path: slspath.replaceAll('/', '_'),
  };
}

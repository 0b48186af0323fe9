import type { Dialect } from './dialect.ts';
import { loadYaml, type LoadedYaml, type YamlText } from './load.ts';
import type { Node, ScalarNode } from './nodes.ts';
import { UNPRINTABLE } from './parse.ts';
import { parseEverydayYaml } from './quick/parser.ts';

/** Unquoted keys that stay the text that they are, so that no two spellings are one key. */
const ORDINARY_KEY = /^(?!(?:yes|no|true|false|on|off|null)$|u['"])[a-z$]/i;

/** What `loadYaml` finds wrong with a text, for when its data is of no interest. Most texts need none built. */
export function checkYaml(input: YamlText, dialect: Dialect): Omit<LoadedYaml, 'value'> {
  const parsed = UNPRINTABLE.test(input.text) ? undefined : parseEverydayYaml(input.text, { foldsText: false });
  if (parsed && !parsed.error && (!parsed.root || isPlainlySound(parsed.root))) return { duplicates: [] };
  const { error, duplicates, tab } = loadYaml(input, dialect);
  return { error, duplicates, tab };
}

function isPlainlySound(node: Node): boolean {
  if (node.anchor !== undefined || node.type === 'alias') return false;
  if (node.type === 'list') return node.items.every(isPlainlySound);
  if (node.type !== 'mapping') return node.type === 'quoted' || node.text !== '=';
  let previous = '';
  // Generated YAML has its keys sorted, and then none can be there twice.
  let isSorted = true;
  for (const { key, value } of node.items) {
    if (key.type !== 'quoted' && !(key.type === 'plain' && ORDINARY_KEY.test(key.text))) return false;
    if (value && !isPlainlySound(value)) return false;
    isSorted &&= previous < key.text;
    previous = key.text;
  }
  return isSorted || new Set(node.items.map(({ key }) => (key as ScalarNode).text)).size === node.items.length;
}

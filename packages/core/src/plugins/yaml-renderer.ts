import { bodyText, bracketedItems, type Statement } from '../syntax/python/outline.ts';

/** How a custom renderer loads the text that it is given. */
export interface YamlLoading {
  /** It takes any number of documents. */
  readonly isStream: boolean;
  /** Salt's loader refuses a repeated key, where PyYAML's keeps the last. */
  readonly usesSaltsLoader: boolean;
}

const LOAD = /\b(salt\.utils\.)?yaml(?:loader)?\.(?:safe_)?load(_all)?\((.*)/;
/** These let in tags and syntax that the usual loaders refuse. */
const OWN_LOADER = /add_(?:multi_)?constructor|ruamel|^class .*Loader/m;

/** Undefined unless `render` surely hands its input, unchanged, to a YAML loader. */
export function yamlLoadingOf(render: Statement | undefined, fileText: string): YamlLoading | undefined {
  const input = /^\w+/.exec(bracketedItems(render?.text ?? '')[0] ?? '')?.[0];
  // Only an unconditional load counts.
  const index = render?.body.findIndex(({ text }) => LOAD.test(text)) ?? -1;
  const [, salts, all, rest = ''] = LOAD.exec(render?.body[index]?.text ?? '') ?? [];
  if (!render || input === undefined || index === -1 || OWN_LOADER.test(fileText)) return undefined;

  const [loaded = '', loader] = bracketedItems(`(${rest}`);
  const asText = new RegExp(String.raw`^${input}(?:\.read\(\))?$`);
  const before = bodyText({ text: '', body: render.body.slice(0, index) });
  const assigned = Array.from(
    before.matchAll(new RegExp(String.raw`\b${input} *\+?= *(.*)`, 'g')),
    ([, to = '']) => to,
  );
  if (![loaded, ...assigned].every((each) => asText.test(each))) return undefined;
  if (loader !== undefined && !loader.endsWith('SafeLoader')) return undefined;
  if (loader === undefined && salts === undefined && !render.body[index]?.text.includes('safe_load')) return undefined;
  return {
    isStream: all !== undefined,
    usesSaltsLoader: loader === undefined ? salts !== undefined : loader.endsWith('SaltYamlSafeLoader'),
  };
}

import { readFile } from 'node:fs/promises';
import { parse } from 'yaml';

interface GrammarSource {
  readonly variables: Readonly<Record<string, string>>;
}

/** The TextMate grammar as JSON, with each `<NAME>` replaced by that entry of its `variables`. */
export async function compileGrammar(path: string): Promise<string> {
  const { variables, ...grammar } = parse(await readFile(path, 'utf8')) as GrammarSource;
  const expand = (pattern: string): string =>
    pattern.replace(/<([A-Z_]+)>/g, (_, name: string) => {
      const value = variables[name];
      if (value === undefined) throw new Error(`${path} uses <${name}>, which is not among its variables`);
      return expand(value);
    });
  return JSON.stringify(grammar, (_, value: unknown) => (typeof value === 'string' ? expand(value) : value));
}

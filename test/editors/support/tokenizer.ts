import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compileGrammar } from '../../../tools/vsix/grammar.ts';
import { ROOT } from '../../support/command.ts';
import { editorLibrary } from './programs.ts';

/** Our grammar in the editor's own engine: a function from a text to the tokens of each of its lines. */
export async function loadTokenizer() {
  const require = createRequire(import.meta.url);
  const [textmate, oniguruma] = ['vscode-textmate', 'vscode-oniguruma'].map((name) => require(editorLibrary(name)));
  await oniguruma.loadWASM(readFileSync(join(editorLibrary('vscode-oniguruma'), 'release/onig.wasm')));
  const source = JSON.parse(await compileGrammar(join(ROOT, 'packages/vscode-extension/syntaxes/salt.yaml')));
  const python = { scopeName: 'source.python', patterns: [{ match: 'def', name: 'keyword.python' }] };
  const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async (scope) => (scope === source.scopeName ? source : python),
  });
  const grammar = await registry.loadGrammar(source.scopeName);
  return (text) => {
    let state = textmate.INITIAL;
    return text.split(/\r?\n/).map((line) => {
      const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
      state = ruleStack;
      return tokens.map(({ startIndex, endIndex, scopes }) => ({ text: line.slice(startIndex, endIndex), scopes }));
    });
  };
}

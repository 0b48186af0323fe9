import { memoize, remember } from '../collections.ts';
import type { StateTree } from '../states/tree.ts';

const answersFor = memoize<StateTree, Map<string, boolean>>(() => new Map());

/** Whether a minion's configuration, or a state or pillar that may write one, turns an option on. */
export function treeSets(tree: StateTree, option: string): boolean {
  return remember(answersFor(tree), option, () => {
    const setting = new RegExp(`^[^#\\n]*\\b${option}["']?: *(?:true|yes|on|\\{\\{)`, 'im');
    return tree.project
      .files()
      .some((path) => /minion[^/]*$|minion\.d\/|\.sls$/.test(path) && setting.test(tree.open(path).source.text));
  });
}

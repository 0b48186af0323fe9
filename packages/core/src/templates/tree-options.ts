import { remember } from '../collections.ts';
import type { StateTree } from '../states/tree.ts';

const answers = new WeakMap<StateTree, Map<string, boolean>>();

/** Whether a minion's configuration, or a state or pillar that may write one, turns an option on. */
export function treeSets(tree: StateTree, option: string): boolean {
  return remember(
    remember(answers, tree, () => new Map<string, boolean>()),
    option,
    () => {
      const setting = new RegExp(`^[^#\\n]*\\b${option}["']?: *(?:true|yes|on|\\{\\{)`, 'im');
      return tree.project
        .files()
        .some((path) => /minion[^/]*$|minion\.d\/|\.sls$/.test(path) && setting.test(tree.open(path).source.text));
    },
  );
}

import { remember } from '../../collections.ts';
import type { IdTest } from './condition.ts';
import { globTree } from '../../syntax/regex/pattern-tree.ts';
import { compilePattern, type Pattern } from '../../syntax/regex/pattern.ts';
import { regexTree } from '../../syntax/regex/python-regex.ts';

interface Indexed {
  readonly position: number;
  readonly pattern: Pattern;
}

class Trie {
  readonly patterns: Indexed[] = [];
  readonly next = new Map<number, Trie>();

  add(codes: readonly number[], indexed: Indexed): void {
    codes.reduce<Trie>((node, code) => remember(node.next, code, () => new Trie()), this).patterns.push(indexed);
  }
}

/** Finds the tests that an ID passes, trying only those whose fixed start or end it has. */
export class TestIndex {
  private readonly exact = new Map<string, number[]>();
  private readonly byPrefix = new Trie();
  private readonly bySuffix = new Trie();

  constructor(tests: readonly IdTest[], onWindows: boolean) {
    tests.forEach(({ kind, operands, ignoresCase }, position) => {
      const folds = ignoresCase === 'on-windows' ? onWindows : ignoresCase;
      for (const operand of new Set(operands)) {
        if (kind === 'list' || (kind === 'glob' && !folds && !/[*?[]/.test(operand))) {
          remember(this.exact, operand, () => []).push(position);
          continue;
        }
        const tree = kind === 'glob' ? globTree(operand, folds) : regexTree(operand, folds);
        if (tree) this.add({ position, pattern: compilePattern(tree) });
      }
    });
  }

  /** The positions of the tests that it passes. */
  passedBy(id: string): number[] {
    const passed = this.exact.get(id)?.slice() ?? [];
    collect(this.byPrefix, id, 0, 1, passed);
    collect(this.bySuffix, id, id.length - 1, -1, passed);
    return passed;
  }

  private add(indexed: Indexed): void {
    const { prefix, suffix } = indexed.pattern;
    const codesOf = (text: string): number[] => text.split('').map((unit) => unit.charCodeAt(0));
    // Hosts share their domain, so even a short prefix tells them apart better.
    if (prefix === '') this.bySuffix.add(codesOf(suffix).reverse(), indexed);
    else this.byPrefix.add(codesOf(prefix), indexed);
  }
}

function collect(root: Trie, id: string, start: number, step: number, passed: number[]): void {
  let at = start;
  for (let node: Trie | undefined = root; node; node = node.next.get(id.charCodeAt(at)), at += step) {
    for (const { position, pattern } of node.patterns) if (pattern.matches(id)) passed.push(position);
  }
}

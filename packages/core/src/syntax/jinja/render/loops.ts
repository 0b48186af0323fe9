import type { StatementOf } from '../ast.ts';
import { bindPositional, required } from '../python/arguments.ts';
import { spend } from '../python/budget.ts';
import { itemsOf } from '../python/inspect.ts';
import { Callable, Loop, Sequence, Undefined, Unknown, type Value } from '../python/values.ts';
import { assign } from './assign.ts';
import { decide, evaluate } from './expressions.ts';
import type { GuessPath } from './guesses.ts';
import { captureCall, type Execute } from './macros.ts';
import type { Run } from './run.ts';
import { Scope } from './scope.ts';
import { forgetChangesIn } from './side-effects.ts';

type ForStatement = StatementOf<'for'>;
type Flow = ReturnType<Execute>;

const STEPS_PER_PASS = 4;

export function executeLoop(run: Run, scope: Scope, node: ForStatement, execute: Execute): Flow {
  return new LoopRunner(run, scope, node, execute).iterate(evaluate(run, scope, node.iterable), 0);
}

class LoopRunner {
  private readonly run: Run;
  private readonly scope: Scope;
  private readonly node: ForStatement;
  private readonly execute: Execute;

  constructor(run: Run, scope: Scope, node: ForStatement, execute: Execute) {
    this.run = run;
    this.scope = scope;
    this.node = node;
    this.execute = execute;
  }

  iterate(operand: Value, depth: number): Flow {
    const { run, node } = this;
    const iterable = run.use(operand);
    const items = iterable instanceof Undefined ? [] : run.attempt(node.iterable, () => itemsOf(iterable));
    return items ? this.iterateKnown(iterable, items, depth) : this.iterateUnknown(iterable);
  }

  private scopeFor(item: Value): Scope {
    spend(STEPS_PER_PASS);
    const scope = new Scope(this.scope);
    assign(this.run, scope, this.node.target, item);
    return scope;
  }

  private iterateKnown(iterable: Value, all: readonly Value[], depth: number): Flow {
    const { run, node } = this;
    const { path } = run;
    const recurse = new Callable((args) => {
      const inner = required(bindPositional(args, 1)[0]);
      return captureCall(run, () => this.iterate(inner, depth + 1));
    });
    const kept: Value[] = [];
    const loop = new Loop(node.condition ? kept : all, depth, node.recursive ? recurse : undefined);
    const paths: (GuessPath | undefined)[] = [];
    let isGuessed = false;

    // Jinja filters lazily, so a condition can see what earlier passes did, unless `loop` makes it look ahead.
    let examined = 0;
    const examineNext = (): void => {
      const item = all[examined++] ?? null;
      const current = run.path;
      run.path = path;
      if (node.condition && decide(run, this.scopeFor(item), node.condition)) {
        kept.push(item);
        paths.push(run.path);
      }
      isGuessed ||= run.path !== path;
      run.path = current;
    };
    if (node.condition) {
      loop.lookAhead = (count) => {
        while (kept.length < count && examined < all.length) examineNext();
      };
    }
    const markIfGuessed = (): void => {
      if (isGuessed) run.output.gap();
    };

    let completed = false;
    for (; ; loop.index++) {
      loop.lookAhead?.(loop.index + 1);
      markIfGuessed();
      if (loop.index >= loop.items.length) break;
      const scope = this.scopeFor(loop.items[loop.index] ?? null);
      scope.set('loop', loop);
      run.path = paths[loop.index] ?? path;
      const flow = this.execute(run, scope, node.body);
      run.path = path;
      completed ||= flow === undefined;
      if (flow === 'break') break;
    }
    markIfGuessed();
    if (iterable instanceof Sequence && iterable.type === 'list' && iterable.stale) run.output.gap();
    // Jinja runs `else` unless some pass reached the end of the body.
    return completed ? undefined : this.execute(run, new Scope(this.scope), node.otherwise);
  }

  private iterateUnknown(iterable: Value): Flow {
    const { run, node } = this;
    const { path } = run;
    const label = `loop ${node.start}`;
    let flow: Flow;
    forgetChangesIn(run, this.scope, node.body);
    run.output.gap();
    const hasItems = iterable instanceof Unknown && !node.condition ? iterable : run.unknowns.fresh(label);
    if (node.otherwise.length > 0 && !run.guess(hasItems, node.start)) {
      flow = this.execute(run, new Scope(this.scope), node.otherwise);
    } else {
      run.speculate(() => {
        const scope = this.scopeFor(run.unknowns.fresh(label, [iterable]));
        if (node.condition && !decide(run, scope, node.condition)) return;
        scope.set('loop', run.unknowns.fresh(label));
        this.execute(run, scope, node.body);
      });
    }
    run.path = path;
    run.output.gap();
    return flow;
  }
}

import type { Range } from '../../../source/range.ts';
import { findGlobal, isUnmodelledGlobal } from '../builtins/globals.ts';
import { spend } from '../python/budget.ts';
import { PythonError, Unmodelled } from '../python/failures.ts';
import { forget } from '../python/forget.ts';
import { dict, Undefined, type Container, type Unknown, type Value } from '../python/values.ts';
import { Answers, type Coverage, type GuessPath } from './guesses.ts';
import { Capture } from './output.ts';
import type { JinjaEnvironment, JinjaProblem, Library } from './types.ts';
import { Unknowns } from './unknowns.ts';

const MAX_PROBLEMS = 200;
const STEPS_PER_ERROR = 100;

/** What all renderings of one template share. */
export interface Template {
  readonly text: string;
  readonly environment: JinjaEnvironment;
  readonly coverage: Coverage;
  readonly unknownIds: Map<string, number>;
}

/** Chooses the answer to a question that this rendering has not met before. */
export type Strategy = (question: Unknown) => boolean;

/** The state of one pass through a template, under one set of guesses. */
export class Run {
  readonly template: Template;
  readonly unknowns: Unknowns;
  readonly answers = new Answers();
  /** By kind and place. */
  readonly problems = new Map<string, JinjaProblem>();
  output: Capture;
  /** The guesses that the current statement depends on. */
  path: GuessPath | undefined;
  /** The statement being run, at which a limit is reported. */
  position: Range = { start: 0, end: 0 };
  /** The imported file whose macro is running, if any. */
  library: Library | undefined;
  callDepth = 0;
  hasGuessed = false;
  /** Set inside code that may run any number of times, or never: what that code has changed. */
  private changed: Set<Container> | undefined;
  private readonly strategy: Strategy;
  private readonly globals = new Map<string, Value | undefined>();

  constructor(template: Template, strategy: Strategy, output: Capture) {
    this.template = template;
    this.strategy = strategy;
    this.output = output;
    this.unknowns = new Unknowns(template.unknownIds);
  }

  global(name: string): Value | undefined {
    if (!this.globals.has(name)) this.globals.set(name, findGlobal(name) ?? this.hostGlobal(name));
    return this.globals.get(name);
  }

  report(kind: JinjaProblem['kind'], { start, end }: Range, message: string): void {
    // A range in another file means nothing in this one.
    if (this.library) return;
    const key = `${kind} ${start} ${end}`;
    if (this.problems.size >= MAX_PROBLEMS || this.problems.get(key)?.certain) return;
    this.problems.set(key, { kind, start, end, message, certain: !this.path && !this.changed });
  }

  /** Reports a value that StrictUndefined refuses to have used, and carries on with an unknown one. */
  use(value: Value): Value {
    if (!(value instanceof Undefined) || value.complaint === undefined) return value;
    this.report('undefined', value.range, value.complaint);
    return this.unknowns.derive(`undefined ${value.range.start}`);
  }

  /** Runs a Python operation. Gives undefined when its result is unknown, which includes when it raises. */
  attempt<Result>(range: Range, operation: () => Result): Result | undefined {
    try {
      return operation();
    } catch (error) {
      if (error instanceof Unmodelled) return undefined;
      if (!(error instanceof PythonError)) throw error;
      spend(STEPS_PER_ERROR);
      this.report('runtime', range, error.message);
      return undefined;
    }
  }

  /** Decides an unknown condition, and extends `path` with the decision; the caller puts `path` back. */
  guess(question: Unknown, site: number): boolean {
    const answer = this.answers.get(question) ?? this.strategy(question);
    this.answers.set(question, answer);
    this.hasGuessed = true;
    this.path = { question, answer, outer: this.path };
    this.template.coverage.record(`${this.library?.path ?? ''} ${site}`, this.path);
    return answer;
  }

  /** Runs code that may really run any number of times, and afterwards forgets whatever it changed. */
  speculate<Result>(action: () => Result): Result {
    const outer = this.changed;
    const changed = (this.changed = new Set());
    const result = action();
    this.changed = outer;
    forget(changed);
    return result;
  }

  /** Runs code of the given file, or with undefined, of the template itself. */
  within<Result>(library: Library | undefined, action: () => Result): Result {
    const outer = { library: this.library, position: this.position };
    this.library = library;
    try {
      return action();
    } finally {
      if (outer.library !== library) this.position = outer.position;
      this.library = outer.library;
    }
  }

  get isSpeculating(): boolean {
    return this.changed !== undefined;
  }

  noteChange(container: Container): void {
    this.changed?.add(container);
  }

  /** What `action` prints, as a value. */
  capture(action: () => void): Value {
    const outer = this.output;
    this.output = new Capture();
    action();
    const sketch = this.output.sketch();
    this.output = outer;
    return this.unknowns.fromSketch(sketch, () => this.unknowns.fresh('capture'));
  }

  private hostGlobal(name: string): Value | undefined {
    const { globals, emptyMappings, saltFunctions, constants = {} } = this.template.environment;
    if (Object.hasOwn(constants, name)) return constants[name];
    if (emptyMappings?.includes(name)) return dict([]);
    if (name !== 'salt' && globals !== 'any' && !globals.includes(name) && !isUnmodelledGlobal(name)) return undefined;
    const value = this.unknowns.derive(`global ${name}`);
    if (name === 'salt' && !saltFunctions) value.saltPath = 'root';
    if (name === 'salt' || name === 'grains') value.hostPath = name;
    return value;
  }
}

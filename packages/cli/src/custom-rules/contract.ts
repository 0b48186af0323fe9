import {
  fieldsOf,
  joinWords,
  messageOf,
  nearestName,
  quote,
  SetupError,
  SEVERITIES,
  type Rule,
  type RuleContext,
} from '@salt-lint/core';
import { rules as builtIn } from '@salt-lint/rules';
import { checkedProblem, isSeverity, isText } from './problems.ts';

/** Something that is said to be a rule, and where it came from. */
export interface Candidate {
  readonly rule: unknown;
  readonly origin: string;
}

const FIELDS = ['id', 'summary', 'severity', 'tags', 'options'];
const DOCUMENTED = ['stateFile', 'sls', 'document', 'text', 'template', 'script', 'cloud'];

export function withCustomRules(candidates: readonly Candidate[]): readonly Rule[] {
  const origins = new Map<string, string>();
  const custom = candidates.map((candidate) => {
    const rule = checkedRule(candidate);
    const earlier = origins.get(rule.id);
    if (earlier !== undefined) throw new SetupError(`${candidate.origin}: ${rule.id} is also defined in ${earlier}`);
    origins.set(rule.id, candidate.origin);
    return rule;
  });
  return [...builtIn, ...custom];
}

/** A rule of the right shape, whose reports are checked as it makes them. */
export function checkedRule({ rule, origin }: Candidate): Rule {
  const fields = fieldsOf(rule);
  const subjects = new Set(
    builtIn.flatMap((each) => Object.keys(each).filter((name) => typeof fieldsOf(each)[name] === 'function')),
  );
  const mistake = mistakeIn(fields, subjects);
  if (mistake !== undefined) throw new SetupError(`${origin}: ${mistake}`);
  const guarded = Object.entries(fields).map(([name, value]) => [
    name,
    subjects.has(name) ? guard(value as Visitor, fields, origin) : value,
  ]);
  return Object.fromEntries(guarded) as Rule;
}

function mistakeIn(fields: ReturnType<typeof fieldsOf>, subjects: ReadonlySet<string>): string | undefined {
  const { id, summary, severity, tags = [], options = {} } = fields;
  if (typeof id !== 'string') {
    return 'this is not a rule, which is an object with an id, a summary, a severity and a method';
  }
  if (!/^custom\/[a-z\d]+(?:-[a-z\d]+)*$/.test(id)) {
    return `the id ${quote(id)} must read custom/what-is-wrong, in lower case`;
  }
  if (!isText(summary)) return `${id} needs a summary`;
  if (!isSeverity(severity)) return `the severity of ${id} must be ${joinWords(SEVERITIES, 'or')}`;
  if (!Array.isArray(tags) || !tags.every((tag) => typeof tag === 'string' && /^[a-z][\w-]*$/i.test(tag))) {
    return `the tags of ${id} must be a list of words`;
  }
  if (typeof options !== 'object' || options === null) return `the options of ${id} must be an object`;
  for (const [name, option] of Object.entries(options)) {
    const { default: value, description } = fieldsOf(option);
    const isValue =
      typeof value === 'boolean' || (Array.isArray(value) && value.every((each) => typeof each === 'string'));
    if (!isValue || !isText(description)) {
      return `the option ${quote(name)} of ${id} needs a description, and a default that is true, false or a list of strings`;
    }
  }
  const methods = Object.keys(fields).filter((name) => !FIELDS.includes(name));
  const choice = `a rule's methods are ${joinWords(DOCUMENTED)}`;
  for (const name of methods) {
    if (!subjects.has(name)) {
      const nearest = nearestName(name, [...FIELDS, ...subjects]);
      return `${id} has ${quote(name)}, which nothing would use; ${nearest ? `did you mean ${quote(nearest)}?` : choice}`;
    }
    if (typeof fields[name] !== 'function') return `${name} of ${id} must be a function`;
  }
  return methods.length === 0 ? `${id} has no method, so it would check nothing; ${choice}` : undefined;
}

type Visitor = (subject: unknown, context: RuleContext) => unknown;

function guard(visitor: Visitor, rule: object, origin: string): Visitor {
  return (subject, context) => {
    try {
      const report = (problem: unknown): void => {
        context.report(checkedProblem(problem));
      };
      const returned = visitor.call(rule, subject, { ...context, report });
      if (!(returned instanceof Promise)) return;
      returned.catch(() => undefined);
      throw new Error('its method is async, but must have reported by the time it returns');
    } catch (error) {
      throw new Error(`${origin}${lineIn(error, origin)}: ${faultOf(error)}`, { cause: error });
    }
  };
}

/** `:12`, if the stack passes through the rule's file. */
function lineIn(error: unknown, origin: string): string {
  const name = origin.slice(origin.lastIndexOf('/') + 1);
  const [, after] = (error instanceof Error ? (error.stack ?? '') : '').split(
    new RegExp(`[/\\\\]${name.replace(/\W/g, '\\$&')}(?=:\\d)`),
  );
  return /^:\d+/.exec(after ?? '')?.[0] ?? '';
}

/** On one line: Node adds a stack of requires to some messages. */
export function faultOf(error: unknown): string {
  return messageOf(error).split('\n')[0] ?? '';
}

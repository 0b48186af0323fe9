import { inRange, isComputed, isRequisite, quote, type Declaration, type Problem, type Value } from '@salt-lint/core';

/** The faults in what stands under a state's module. Salt silently ignores those that are warnings. */
export function* bodyProblems(state: Declaration, version: string): Iterable<Problem> {
  const { body, module, moduleSpan: span } = state;
  if (!body || body.kind === 'unknown' || isComputed(module)) return;
  const { file, end } = span;
  if (body.kind === 'null') {
    const fix =
      state.function !== undefined && file.text[end] === ':' && body.unquoted === ''
        ? { edits: [{ start: end, end: end + 1, text: ': []' }] }
        : undefined;
    yield {
      span,
      message: `${subjectOf(state)} ends in a colon but has no arguments`,
      help: 'write [] after the colon',
      fix,
    };
    return;
  }
  // The rest of an extension depends on the state that it is merged with.
  if (state.isExtension) return;
  if (body.kind !== 'list') {
    yield {
      span,
      message: `${subjectOf(state)} must hold a list, but holds ${body.kind === 'mapping' ? 'a mapping' : 'a plain value'}`,
      help: 'start each argument with a dash and a space',
    };
  } else if (isRequisite(module)) {
    const isDropped =
      state.function === undefined && (module === 'require' || module === 'watch') && inRange(version, '<3008.0');
    yield {
      span,
      severity: isDropped ? 'warning' : 'error',
      message: `${subjectOf(state)} stands beside the state and not among its arguments`,
      help: 'put a dash before it, in line with the other arguments',
    };
  } else if (state.function === undefined) {
    if (!state.open) {
      yield { span, message: `${subjectOf(state)} names no function`, help: `write it as "${module}.FUNCTION:"` };
    }
  } else {
    const extra = body.items.find((item) => item.kind === 'string' && item.span !== state.functionSpan);
    if (extra && !isComputed(state.function) && !mayBeAlternative(state, extra)) {
      yield {
        span: extra.span,
        message: `This line of ${subjectOf(state)} is plain text, which Salt takes for a second function`,
        help: 'an argument needs a colon and a space after its name',
      };
    }
    yield* namesProblems(state);
  }
}

function subjectOf({ id, module, function: called, functionSpan, moduleSpan }: Declaration): string {
  return `${quote(functionSpan === moduleSpan && called ? `${module}.${called}` : module)} in ID ${quote(id)}`;
}

/** Two conditions that we take apart may exclude each other. */
function mayBeAlternative({ functionSpan, moduleSpan }: Declaration, { span }: Value): boolean {
  return functionSpan !== moduleSpan && span.file.text.slice(functionSpan.start, span.start).includes('{%');
}

function* namesProblems(state: Declaration): Iterable<Problem> {
  const names = state.arguments.find(({ name }) => name === 'names');
  if (!names || names.value.kind === 'unknown') return;
  if (names.value.kind !== 'list') {
    // Salt checks only the first key of an argument, and takes the keys of an unchecked mapping for the names.
    const items = state.body?.kind === 'list' ? state.body.items : [];
    const isChecked = items.some((item) => item.kind === 'mapping' && item.entries.values().next().value === names);
    if (!isChecked && names.value.kind === 'mapping') return;
    yield {
      span: names.key.span,
      message: `"names" of ${subjectOf(state)} must be a list`,
      help: names.value.kind === 'mapping' ? 'put a dash before each' : 'for a single one, write "name"',
    };
    return;
  }
  for (const item of names.value.items) {
    const [entry] = item.kind === 'mapping' ? item.entries.values() : [];
    if (!entry) continue;
    const { value } = entry;
    if (value.kind === 'list' || value.kind === 'unknown' || (value.kind === 'mapping' && value.entries.size === 0)) {
      continue;
    }
    yield {
      span: entry.key.span,
      message: `This name of ${subjectOf(state)} has a colon but no list of arguments`,
      help: 'start each of its arguments with a dash, or quote a name that holds a colon',
    };
  }
}

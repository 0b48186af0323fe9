import { callNotes, type CallNote } from '../knowledge/states.ts';
import { qualifiedName, type SaltCall } from './calls.ts';
import type { StateTree } from './tree.ts';

/** The regressions or changes that concern a call, on whichever releases have them. */
export function notesOn(list: 'regressions' | 'changes', call: SaltCall, tree: StateTree): CallNote[] {
  const has = (argument: string): boolean => call.keywords.some(({ name }) => name === argument);
  return callNotes(list, qualifiedName(call)).filter(
    (note) =>
      (note.with === undefined || has(note.with)) &&
      (note.without === undefined || !(call.open || note.without.some(has))) &&
      (note.ifTreeMentions === undefined || tree.mentions(note.ifTreeMentions)) &&
      (note.unlessTreeMentions === undefined || !tree.mentions(note.unlessTreeMentions)),
  );
}

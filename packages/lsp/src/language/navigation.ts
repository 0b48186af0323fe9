import { definitionsAt, referencesAt } from '@salt-lint/core/language';
import type { DefinitionParams, Location, LocationLink, ReferenceParams } from 'vscode-languageserver';
import type { Documents } from '../documents.ts';
import { invalidParams } from '../params.ts';
import { askAt } from './place.ts';

export function definition(documents: Documents, params: DefinitionParams): Location[] | LocationLink[] | null {
  const found = askAt(documents, params, definitionsAt);
  if (!found) return null;
  const locations = found.targets.map((target) => documents.locationOf(target));
  if (!documents.capabilities.textDocument?.definition?.linkSupport) return locations;
  // A link also says what to underline, which for a dotted name or a path is more than the editor's word.
  const originSelectionRange = documents.rangeOf(found.span);
  return locations.map(({ uri, range }) => ({
    originSelectionRange,
    targetUri: uri,
    targetRange: range,
    targetSelectionRange: range,
  }));
}

export function references(documents: Documents, params: ReferenceParams): Location[] {
  const { context } = params as Partial<ReferenceParams>;
  if (!context) throw invalidParams('the request has no context');
  return (askAt(documents, params, referencesAt) ?? [])
    .filter(({ isDefinition }) => context.includeDeclaration || !isDefinition)
    .map(({ span }) => documents.locationOf(span));
}

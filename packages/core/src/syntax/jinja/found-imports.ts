import type { Libraries, Library } from './render/types.ts';

export interface FoundImport {
  readonly name: string;
  readonly importer?: Library;
  readonly found?: Library;
}

/** The same libraries, and a list that fills with what is looked up in them. */
export function recordingImports(libraries?: Libraries): { libraries: Libraries; imports: readonly FoundImport[] } {
  const imports: FoundImport[] = [];
  const find: Libraries['find'] = (name, importer) => {
    const found = libraries?.find(name, importer);
    if (!imports.some((each) => each.name === name && each.importer === importer)) {
      imports.push({ name, importer, found });
    }
    return found;
  };
  return { libraries: { find }, imports };
}

export function leadToTheSame(imports: readonly FoundImport[], libraries?: Libraries): boolean {
  return imports.every(({ name, importer, found }) => libraries?.find(name, importer) === found);
}

export { completionsAt } from './completion.ts';
export type { Documentation, Inline } from './documentation.ts';
export { hoverAt } from './hover.ts';
export { definitionsAt, referencesAt } from './navigation.ts';
export { prepareRenameAt, renameAt } from './rename.ts';
export type { OutlineSymbol, Refusal, Sort } from './results.ts';
export { documentSymbols, workspaceSymbols } from './symbols.ts';

export type { Body, Expression, ExpressionOf, Statement, StatementOf } from './ast.ts';
export { leadToTheSame, recordingImports, type FoundImport } from './found-imports.ts';
export { firstJinjaTag } from './parse/lexer.ts';
export { parseJinja } from './parse/parser.ts';
export { constantTruth } from './render/constant-truth.ts';
export { renderJinja } from './render/render.ts';
export type {
  HostRelease,
  JinjaEnvironment,
  JinjaProblem,
  Libraries,
  Library,
  Rendering,
  RenderResult,
} from './render/types.ts';
export { UNKNOWN_TEXT } from './unknown-text.ts';
export { descendants, type JinjaNode } from './walk.ts';
export { jinjaOf, jinjaTagsOf, jinjaTextOf, type JinjaTag } from './source.ts';

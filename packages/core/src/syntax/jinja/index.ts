export type { Expression, JinjaError, Statement } from './ast.ts';
export { firstJinjaTag } from './parse/lexer.ts';
export { parseJinja } from './parse/parser.ts';
export { renderJinja } from './render/render.ts';
export type { JinjaEnvironment, JinjaProblem, Rendering, RenderResult } from './render/types.ts';
export { UNKNOWN_TEXT } from './unknown-text.ts';

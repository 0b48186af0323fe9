import type { Range } from '../../source/range.ts';
import type { ParseResult } from './ast.ts';
import type { JinjaEnvironment, RenderResult } from './render/types.ts';

export type { Expression, JinjaError, Statement } from './ast.ts';
export type { JinjaEnvironment, JinjaProblem, Rendering, RenderResult } from './render/types.ts';

export const UNKNOWN_TEXT = '\uE000';

export function firstJinjaTag(text: string): Range | undefined {
  const match = /\{[{%#]/.exec(text);
  return match ? { start: match.index, end: match.index + 2 } : undefined;
}

export const parseJinja: (text: string) => ParseResult = () => ({ body: [], errors: [] });

export const renderJinja: (text: string, environment: JinjaEnvironment) => RenderResult = (text) => ({
  renderings: firstJinjaTag(text) ? [] : [{ text, gaps: [], sourceRange: (start, end) => ({ start, end }) }],
  problems: [],
});

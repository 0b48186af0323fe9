import { perSource } from '../../source/source-file.ts';
import { parseJinja } from './parse/parser.ts';

/** The syntax tree of a template, parsed once. */
export const jinjaOf = perSource(({ text }) => parseJinja(text));

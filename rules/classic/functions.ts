import type { Span, WrittenText } from '@salt-lint/core';

/** Where states name a function: as `module.function`, or as an item under `module`. */
export function usesOf(file: WrittenText, module: string, name: string): Span[] {
  const { source } = file;
  const endings = file.endingsAfter(module);
  if (!endings.has(`.${name}`) && !endings.has(':')) return [];
  const pattern = new RegExp(`[ \\t]((?:${module}\\.)?${name})(?=:\\s|:?[ \\t]*\\r?$|[ \\t]+#|[ \\t]*\\{[#%])`, 'gm');
  return file
    .nodes(pattern)
    .filter(({ end, text, place: { parent, isItem = false } }) =>
      text === name
        ? isItem && source.text[end] !== ':' && parent?.name === module && file.isStateKey(parent)
        : file.isStateKey({ name: text, parent, column: 1, startsItem: isItem }),
    )
    .map(({ start, end }) => source.span(start, end));
}

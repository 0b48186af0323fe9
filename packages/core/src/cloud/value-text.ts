import type { Value } from '../syntax/yaml/value.ts';
import { readable } from '../wording/phrases.ts';

/** Flow YAML on one line, with quotes wherever a string could be taken for something else. It hides no secret. */
export function valueText(value: Value): string {
  switch (value.kind) {
    case 'unknown':
      return readable(value.text).replaceAll('\n', '\\n') || '{{ ... }}';
    case 'list':
      return `[${value.items.map(valueText).join(', ')}]`;
    case 'mapping':
      return `{${Array.from(value.entries.values(), (entry) => `${readable(entry.name)}: ${valueText(entry.value)}`).join(', ')}}`;
    case 'string':
      return value.unquoted === value.value ? value.value : JSON.stringify(value.value);
    default:
      return value.kind === 'null' ? 'null' : value.text;
  }
}

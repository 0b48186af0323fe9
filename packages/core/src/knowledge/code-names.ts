import data from '../../data/curated/code-names.json' with { type: 'json' };

/** The release line that an element's name stands for, in any case. */
export function lineOfCodeName(name: string): string | undefined {
  return Object.entries(data.lines).find(([codeName]) => codeName === name.toLowerCase())?.[1];
}

import type { Fix, Span, WrittenText } from '@salt-lint/core';

export interface Mode {
  readonly span: Span;
  readonly digits: string;
  /** It has the same quote on either side. */
  readonly isQuoted: boolean;
  readonly help: string;
  /** Writes it as four digits in quotes. */
  readonly fix: Fix;
}

const MODE = /[\s[{,](?:dir_|file_)?mode:[ \t]+(['"]?\d{3,4}['"]?)(?=[ \t]*(?:\r?$|[,}\]]|\{[#%])|[ \t]+#)/gm;

/** Salt's state modules in which a `mode` is not that of a file. */
const OTHER_MEANING =
  /^(?:azurearm_\w+|boto\w+|dellchassis|docker\w*|esxi|ipmi|lvs_\w+|mount|network|selinux|virt|win_\w+|zone)$/;

/** The numbers that are given as a file's mode and are not yet four digits in quotes. */
export function untidyModes(file: WrittenText): Mode[] {
  const isTidy = (written: string): boolean => /^(['"])\d{4}\1$/.test(written);
  return file
    .nodes(MODE, (written) => !isTidy(written))
    .flatMap(({ start, end, text, place }) => {
      const key = (place.parent?.name ?? '').endsWith('mode') ? place.parent : undefined;
      const state = file.stateAround(key ?? place);
      const [module = ''] = state?.name.split('.') ?? [];
      // Outside a state, only what is written like an argument is likely to become one.
      const isArgument = state
        ? !OTHER_MEANING.test(module) && (file.holdsStates || key?.startsItem !== false)
        : key?.startsItem === true && !(file.holdsStates && key.parent?.startsItem);
      if (!isArgument) return [];
      const digits = text.replace(/\D/g, '');
      const mark = /['"]/.exec(text)?.[0] ?? "'";
      const isQuoted = /^(['"])\d+\1$/.test(text);
      const edits = [{ start, end, text: `${mark}${digits.padStart(4, '0')}${mark}` }];
      // The file states make four digits of whatever they get. Other code may want the number.
      const isSafe = module === 'file' && (isQuoted || text === digits) && !place.isCaptured;
      const help = `write it as '${digits.padStart(4, '0')}'`;
      return { span: file.source.span(start, end), digits, isQuoted, help, fix: { edits, unsafe: !isSafe } };
    });
}

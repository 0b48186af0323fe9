import type { Program } from '../state.ts';

export const getopts: Program = ([specification = '', variable = '', ...given], shell) => {
  const args = given.length > 0 ? given : shell.context.args;
  const isSilent = specification.startsWith(':');
  const { optionOffset } = shell.context;
  // Within a cluster such as `-ab`, dash has already moved OPTIND on.
  const lead = shell.dialect === 'dash' ? 1 : 0;
  let index = Number(shell.variables.get('OPTIND') ?? 1) - 1 - (optionOffset > 0 ? lead : 0);
  const word = args[index] ?? '';
  shell.unknowns.require(specification, word);
  shell.observer.parsingOptions?.(specification);
  shell.changes += Number(word !== '');
  if (!/^-./s.test(word) || word === '--') {
    shell.assign('OPTIND', String(index + (word === '--' ? 2 : 1)));
    shell.assign(variable, '?');
    return 1;
  }

  const position = optionOffset || 1;
  const letter = word.charAt(position);
  const declared = letter === ':' ? -1 : specification.indexOf(letter);
  let rest = word.slice(position + 1);
  let [found, value]: [string, string | undefined] = [letter, shell.dialect === 'dash' ? '' : undefined];
  if (declared === -1) {
    [found, value] = ['?', isSilent ? letter : undefined];
  } else if (specification[declared + 1] === ':') {
    value = rest || args[index + 1];
    if (value === undefined) [found, value] = isSilent ? [':', letter] : ['?', undefined];
    else if (rest === '') index++;
    rest = '';
  }
  shell.assign('OPTIND', String(index + 1 + (rest === '' ? 1 : lead)));
  shell.context.optionOffset = rest === '' ? 0 : position + 1;
  shell.assign('OPTARG', value);
  shell.assign(variable, found);
  return 0;
};

import { defineRule, describe, quote, type Definition, type Problem, type Value } from '@salt-lint/core';
import { FATAL } from '../wording.ts';

export default defineRule({
  id: 'cloud/malformed-definition',
  summary: 'A provider or profile is not a mapping of settings',
  severity: 'error',
  cloud(config, { report }) {
    const malformed = [
      ...config
        .providers()
        .all.flatMap((provider) =>
          provider.problems.flatMap((problem) =>
            problem.kind === 'not-a-mapping' ? { ...provider, noun: 'Provider', value: problem.value } : [],
          ),
        ),
      ...config
        .profiles()
        .all.flatMap(({ problem, ...profile }) =>
          problem?.kind === 'not-a-mapping' ? { ...profile, noun: 'Profile', value: problem.value } : [],
        ),
    ];
    malformed.forEach((definition, index) => {
      // The settings of one definition that have all lost their indentation are one mistake.
      const previous = malformed[index - 1]?.nameSpan;
      const { file, start } = definition.nameSpan;
      if (previous?.file === file && file.position(start).line - file.position(previous.start).line === 1) return;
      report(
        notAMapping(
          definition.noun,
          definition,
          definition.value,
          'inCloudFile' in definition && definition.inCloudFile,
        ),
      );
    });
  },
});

function notAMapping(noun: string, { name, nameSpan }: Definition, value: Value, isPassedOver: boolean): Problem {
  // Text here may be a credential that lost its indentation or its colon, so only its type is named.
  const what =
    value.kind === 'null'
      ? 'has nothing under it'
      : `is ${value.kind === 'list' ? describe(value) : 'a single value'} instead of a mapping`;
  return {
    span: nameSpan,
    message: `${noun} ${quote(name)} ${what}, so ${isPassedOver ? 'Salt cannot use it' : FATAL}`,
    help:
      value.kind === 'list'
        ? 'write its settings as "key: value" lines, with no dashes'
        : `every top-level key is a ${noun.toLowerCase()}; indent each setting under a name`,
  };
}

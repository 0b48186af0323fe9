import { defineRule, describe, quote, type Definition, type Problem, type Value } from '@salt-lint/core';
import { FATAL } from '../wording.ts';

export default defineRule({
  id: 'cloud/malformed-definition',
  summary: 'A provider or profile is not a mapping of settings',
  severity: 'error',
  cloud(config, { report }) {
    for (const provider of config.providers().all) {
      for (const problem of provider.problems) {
        if (problem.kind === 'not-a-mapping') {
          report(notAMapping('Provider', provider, problem.value, provider.inCloudFile));
        }
      }
    }
    for (const profile of config.profiles().all) {
      const { problem } = profile;
      if (problem?.kind === 'not-a-mapping') report(notAMapping('Profile', profile, problem.value, false));
    }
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

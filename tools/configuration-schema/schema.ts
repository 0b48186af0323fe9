import { FILE_KINDS, type CONFIGURATION_KEYS, type Rule } from '@salt-lint/core';
import { ruleDefinitions, rulesSchema, WORDS } from './rules.ts';

const WORD = { $ref: '#/definitions/word' };
const SELECTORS = { $ref: '#/definitions/selectors' };

/** The JSON Schema of `.salt-lint`. Its test writes it to schema/. */
export function configurationSchema(rules: readonly Rule[]): object {
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    $comment: 'Generated from tools/configuration-schema and the rules, by `npx vitest run -u`.',
    title: '.salt-lint',
    description: 'Settings for salt-lint, which apply to the folder of the file and all below it.',
    type: ['object', 'null'],
    properties: settings(rules),
    additionalProperties: false,
    definitions: {
      word: { type: ['string', 'number', 'boolean'], minLength: 1 },
      words: { anyOf: [{ type: 'array', items: WORD }, WORD, { type: 'null' }] },
      platform: platform(),
      ...ruleDefinitions(rules),
    },
  };
}

/** A key with no value counts as absent. */
function settings(rules: readonly Rule[]): Record<(typeof CONFIGURATION_KEYS)[number], object> {
  const words = (description: string): object => ({ description, allOf: [WORDS] });
  const flag = (description: string): object => ({ description, type: ['boolean', 'null'] });
  return {
    salt_version: {
      description: 'The Salt release to check against, such as 3006.9, or a line such as 3006.',
      type: ['string', 'number', 'null'],
      pattern: '^[vV]?\\d+(\\.\\d+)*$',
    },
    python: { description: 'The interpreter, where a release ran on both.', enum: [2, 3, '2', '3', null] },
    rules: rulesSchema(rules),
    stylistic: flag('False turns the purely stylistic rules off.'),
    exclude_paths: words('Paths that are not reported on, as globs from the folder of this file.'),
    kinds: {
      description: 'The kind of files that are not recognised by themselves, by glob. The last match wins.',
      type: ['object', 'null'],
      additionalProperties: { enum: FILE_KINDS },
    },
    templates: words('Files that something renders with Jinja before Salt reads them.'),
    extra_drivers: words('Cloud drivers that an extension brings.'),
    extensions: words('The Salt extensions that you install, such as saltext-vault.'),
    platforms: {
      description: 'Platforms of your own for `salt-lint coverage`, each named OS:VERSION:ARCH.',
      type: ['object', 'null'],
      patternProperties: { '^[\\w.-]+:[\\w.-]+:[\\w-]+$': { $ref: '#/definitions/platform' } },
      additionalProperties: false,
    },
    shellcheck: {
      description: "ShellCheck's name on PATH or its absolute path; false turns it off.",
      type: ['boolean', 'string', 'null'],
      pattern: '^(([A-Za-z]:)?[\\\\/](.*[\\\\/])?)?shellcheck([-_.]?v?\\d[\\d.]*)?(\\.exe)?$',
    },
    baseline: {
      description: 'A baseline file, whose findings are not reported.',
      type: ['string', 'null'],
      minLength: 1,
    },
    skip_list: { description: 'Rules to skip, by id, tag or family.', allOf: [SELECTORS] },
    tags: { description: 'Run only these rules, by id, tag or family.', allOf: [SELECTORS] },
    verbosity: { description: 'Above 0, each checked file is named.', type: ['integer', 'boolean', 'null'] },
    rulesdir: words("The Python salt-lint's folders of rules, which are not loaded."),
    use_default_rules: flag('Read by the Python salt-lint; it has no effect.'),
    json: flag('As --json.'),
    severity: flag('As --severity.'),
    codeclimate: flag('As --codeclimate.'),
  };
}

function platform(): object {
  const byPath = (description: string): object => ({
    description,
    type: ['object', 'null'],
    patternProperties: { '^/': { type: ['string', 'number', 'boolean', 'null'] } },
    additionalProperties: false,
  });
  return {
    type: 'object',
    properties: {
      like: { description: 'A known platform to start from, such as debian:12.', type: 'string' },
      sh: { description: 'What /bin/sh is.', enum: ['dash', 'bash'] },
      lsb_release: {
        description: 'What lsb_release answers; empty if it is not installed.',
        type: ['object', 'null'],
        properties: { id: WORD, release: WORD, description: WORD },
        required: ['id', 'release'],
        additionalProperties: false,
      },
      files: byPath('The text of files such as /etc/os-release. An empty value takes an inherited file away.'),
      symlinks: byPath('The targets of links.'),
      supported: { description: 'Whether Salt is meant to install there.', type: 'boolean' },
      end_of_life: { description: 'A date such as 2030-06-30.', type: 'string', pattern: '^\\d{4}-\\d\\d-\\d\\d$' },
      image_names: { description: 'Words by which the names of its images are known.', allOf: [WORDS] },
    },
    anyOf: ['like', 'files', 'lsb_release'].map((name) => ({ required: [name] })),
    additionalProperties: false,
  };
}

import { groupBy, relative, type RevealedRelease } from '@salt-lint/core';
import { printable } from '../terminal.ts';

export interface Start extends RevealedRelease {
  readonly folder: string;
  /** From flags, which win over the clues. */
  readonly saltVersion?: string;
  readonly python?: string;
  /** Where editors can find the JSON Schema. */
  readonly schema?: string;
}

const PLACES_SHOWN = 3;

const OTHER_SETTINGS = `# A rule may be off, info, warning or error. \`salt-lint rules\` lists them, and
# \`salt-lint explain RULE\` gives a rule's options.
# rules:
#   cloud/plain-text-secret: error
#   cloud/misspelt-option:
#     allow: [tags]

# Paths not to report on, as globs from this folder.
# exclude_paths:
#   - attic

# The kind of files that are not recognised by their name or content.
# kinds:
#   infra/aws/*.yml: cloud-profiles

# Findings to pass over for now. \`salt-lint --write-baseline\` records them.
# baseline: .salt-lint-baseline.json

# False turns off the rules that concern only the layout of the text.
# stylistic: false

# The Salt extensions that you install.
# extensions: [saltext-vault]`;

/** A new `.salt-lint`. In its comments, a setting starts at the margin and prose starts with a capital. */
export function configurationText(start: Start): string {
  const { schema, python } = start;
  return [
    ...(schema === undefined ? [] : [`# yaml-language-server: $schema=${schema}`]),
    '# Settings for salt-lint. They apply to this folder and all below it.',
    releaseLines(start).join('\n'),
    ...(python === undefined ? [] : [`# The interpreter, where a release ran on both.\npython: ${python}`]),
    OTHER_SETTINGS,
  ].join('\n\n');
}

function releaseLines(start: Start): string[] {
  const { saltVersion, release, clues } = start;
  const opening = '# The Salt release to check against, such as 3006.9, or a line such as 3006.';
  if (saltVersion !== undefined) return [opening, `salt_version: '${saltVersion}'`];
  if (release !== undefined) {
    return [opening, '# It was found here:', ...clueLines(start), `salt_version: '${release}'`];
  }
  return [
    opening,
    '# Without one, a finding is an error or a warning only if it holds on every supported line.',
    ...(clues.length === 0
      ? []
      : ['# The tree names more than one, so set the one that you run:', ...clueLines(start)]),
    "# salt_version: '3006.9'",
  ];
}

/** Only places are given, since the lines themselves may hold secrets. */
function clueLines({ clues, folder }: Start): string[] {
  return [...groupBy(clues, ({ version }) => version)].flatMap(([version, places]) => [
    ...places
      .slice(0, PLACES_SHOWN)
      .map(({ path, line, source }) => `#   ${version} in ${commentText(relative(folder, path))}:${line} (${source})`),
    ...(places.length > PLACES_SHOWN ? [`#   ${version} in ${places.length - PLACES_SHOWN} more`] : []),
  ]);
}

/** YAML allows neither controls nor noncharacters, even in a comment. */
function commentText(text: string): string {
  return printable(text).replace(/[\uFFFE\uFFFF]/g, '\uFFFD');
}

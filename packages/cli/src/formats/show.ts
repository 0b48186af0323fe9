import { HIDDEN, quote, readable, toPlain, valueText, type ShownMachine, type ShowResult } from '@salt-lint/core';
import { printable } from '../terminal.ts';
import { locationText, type Style } from './finding-text.ts';
import { placeJson, toJson } from './json.ts';

/** A longer value pushes only its own row out of line. */
const MAX_VALUE_COLUMN = 44;

export function showText({ matches }: ShowResult, style: Style): string {
  return matches.map((match) => machineText(match, style)).join('\n\n');
}

export function showJson({ matches }: ShowResult, { cwd }: Style): string {
  return toJson({ matches: matches.map((match) => machineJson(match, cwd)) });
}

function machineJson({ machine, release, loadable, settings }: ShownMachine, cwd: string): object {
  return {
    name: machine.name,
    kind: machine.host ? 'host' : 'profile',
    ...placeJson(machine.nameSpan, cwd),
    release,
    profile: readable(machine.profile.name),
    provider: machine.provider ? readable(machine.provider.name) : null,
    driver: machine.provider?.driver?.name ?? null,
    loadable,
    complete: !machine.settings.open,
    settings: settings.map(({ path, value, secret, span, origin }) => ({
      path,
      value: secret ? null : toPlain(value),
      secret,
      known: value.kind !== 'unknown',
      origin,
      ...placeJson(span, cwd),
    })),
  };
}

function machineText({ machine, release, settings, loadable }: ShownMachine, { cwd, colours }: Style): string {
  const { host, profile, provider } = machine;
  const title = host
    ? `Host ${quote(machine.name)} of profile ${quote(profile.name)}`
    : `Profile ${quote(machine.name)}`;
  const rows = settings.map(({ path, value, secret, span, origin }) => ({
    name: printable(path.join('.')),
    value: secret ? HIDDEN : printable(valueText(value)),
    place: locationText(span, cwd, false),
    origin: printable(origin),
  }));
  const widest = (column: 'name' | 'value' | 'place', limit = Infinity): number =>
    rows.reduce((most, row) => (row[column].length > limit ? most : Math.max(most, row[column].length)), 0);
  const [nameWidth, valueWidth, placeWidth] = [widest('name'), widest('value', MAX_VALUE_COLUMN), widest('place')];
  const notes = [
    ...(loadable ? [] : [`Salt ${release} would not load this as it stands; run salt-lint to see why.`]),
    ...(machine.settings.open
      ? [
          `There may be more settings: ${provider ? 'some are computed or out of sight' : 'its provider is not in sight'}.`,
        ]
      : []),
  ];
  return [
    `${colours.bold(printable(title))} (${locationText(machine.nameSpan, cwd, false)}), as Salt ${release} sees it`,
    '',
    ...rows.map(
      ({ name, value, place, origin }) =>
        `  ${name.padEnd(nameWidth)}  ${colours.cyan(value.padEnd(valueWidth))}  ${place.padEnd(placeWidth)}  ${colours.dim(origin)}`,
    ),
    ...(notes.length > 0 ? ['', ...notes.map((note) => colours.yellow(note))] : []),
  ].join('\n');
}

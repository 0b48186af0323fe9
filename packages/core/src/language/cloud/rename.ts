import { isReservedName } from '../../cloud/definitions.ts';
import { behaviourOf } from '../../cloud/behaviour.ts';
import { UNKNOWN_TEXT } from '../../syntax/jinja/index.ts';
import { count, joinWords, quote } from '../../wording/phrases.ts';
import { matchesParts } from '../../workspace/wildcard.ts';
import type { Refusal, Renaming } from '../results.ts';
import type { Scene } from '../scene.ts';
import { needsNoQuotes, writtenWithin } from '../syntax/quoting.ts';
import type { Mention } from './mentions.ts';
import type { CloudNames } from './names.ts';
import { unparsedMentions } from './unparsed.ts';

/** The places to rewrite, or why rewriting them would leave the tree broken. */
export function placesToRename(scene: Scene, names: CloudNames, mention: Mention): Mention[] | Refusal {
  const { role, name } = mention;
  const subject = `${role} ${quote(name)}`;
  if (mention.isComputed) return { refusal: `Jinja computes the name of this ${role}, so it must be changed by hand.` };
  const places = names.occurrencesOf(mention);
  if (!places.some(({ isDefinition }) => isDefinition)) {
    return { refusal: `No definition of ${subject} is in sight, so it cannot be renamed from here.` };
  }
  const computed =
    places.find(({ isComputed }) => isComputed) ??
    unreadable(names, mention).find((each) => each.name.replaceAll(UNKNOWN_TEXT, '') !== '');
  if (computed) {
    const verb = computed.name === name ? 'computes' : 'may compute';
    return {
      refusal: `Jinja ${verb} the name of ${subject} at ${scene.where(computed.span)}, so it must be changed by hand.`,
    };
  }
  const ambiguous = places.find(
    (each) => new Set(names.definitionsOf(each).map(({ config }) => config?.setup.id)).size > 1,
  );
  if (!ambiguous) return places;
  return {
    refusal: `Several ${role}s are named ${quote(name)}, and ${scene.where(ambiguous.span)} may mean any of them.`,
  };
}

export function renameCloudName(
  scene: Scene,
  names: CloudNames,
  mention: Mention,
  newName: string,
): Renaming | Refusal {
  const { role } = mention;
  const places = placesToRename(scene, names, mention);
  if ('refusal' in places) return places;
  if (newName === mention.name) return { edits: [] };
  const flaw = flawIn(scene, mention, newName);
  if (flaw !== undefined) return { refusal: `${quote(newName)} cannot name a ${role}: ${flaw}.` };
  const [taken] = places.flatMap(({ config }) => names.definitionsOf({ role, name: newName, config }));
  if (taken) return { refusal: `There is already a ${role} ${quote(newName)}, at ${scene.where(taken.span)}.` };
  return { edits: places.map((place) => editOf(place, newName)), warning: warningOf(scene, names, mention) };
}

/** The places that the rename leaves as they are, and that may still have the old name. */
function warningOf(scene: Scene, names: CloudNames, mention: Mention): string | undefined {
  const old = quote(mention.name);
  const unseen = unreadable(names, mention);
  const unparsed = unparsedMentions(scene, mention).map((span) => scene.where(span));
  const warnings = [
    unparsed.length > 0 &&
      `${old} was not renamed at ${joinWords(unparsed)}: a file that does not parse cannot be told to be salt-cloud's.`,
    unseen[0] &&
      `Jinja computes the name of a ${mention.role} in ${count(unseen.length, 'place')}, such as ${scene.where(unseen[0].span)}. ` +
        `Check that none of them gives ${old}.`,
  ];
  return warnings.filter(Boolean).join(' ') || undefined;
}

/** The references whose names we cannot work out, and that may turn out to be this one. */
function unreadable(names: CloudNames, mention: Mention): Mention[] {
  const definitions = new Set(names.definitionsOf(mention));
  return names
    .all()
    .filter(({ role, name, isDefinition }) => role === mention.role && !isDefinition && name.includes(UNKNOWN_TEXT))
    .filter(({ name }) => matchesParts(mention.name, name.split(UNKNOWN_TEXT)))
    .filter(({ config }) => names.definitionsOf({ ...mention, config }).some((each) => definitions.has(each)));
}

function flawIn({ target }: Scene, { role }: Mention, name: string): string | undefined {
  if (name.trim() === '') return 'it is empty';
  if (name.trim() !== name) return 'it starts or ends with white space';
  if (/[\p{Cc}\p{Co}\p{Zl}\p{Zp}]/u.test(name)) return 'it holds a line break or a control character';
  if (/\{[{%#]/.test(name)) return 'Jinja would take a part of it for a tag';
  if (isReservedName(name, behaviourOf(target.version))) return 'Salt takes that key for a setting';
  if (role === 'provider' && name.includes(':')) return 'Salt takes what follows a colon for the driver';
  if (role === 'provider' && name.includes('.')) return 'Salt refuses a provider with a dot in its name';
  return undefined;
}

function editOf({ span, word }: Mention, newName: string): Renaming['edits'][number] {
  if (word.quote !== '') return { span, text: writtenWithin(word.quote, newName) };
  const whole = newName + span.file.text.slice(span.end, word.end);
  if (needsNoQuotes(span.end === word.end ? newName : `${newName}:driver`)) return { span, text: newName };
  return { span: span.file.span(word.start, word.end), text: writtenWithin('', whole) };
}

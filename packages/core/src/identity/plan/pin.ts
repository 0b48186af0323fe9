import { cachedName, isPlaceholderId } from '../cache-faults.ts';
import { Minion } from '../derivation/minion.ts';
import { quoteId } from '../derivation/text.ts';
import type { Fleet } from '../fleet.ts';
import type { Forecast } from '../forecast.ts';
import { targetingOf } from '../targets/traits.ts';
import { exactGlob, isKeyName, shellWord, yamlString } from './quoting.ts';
import type { Script, Step } from './script.ts';

const PURPOSE = [
  'Pins the ID that each of these minions has now, so that no upgrade, restart or lost cache changes it.',
  'Run it on the master, before the upgrade. It writes one file on each minion and restarts nothing.',
];

// Salt reads minion.d in order and the last `id` wins, hence the name of the file.
const PRELUDE = `# pin TARGET FOLDER LINE...
pin() {
  target=$1 folder=$2
  shift 2
  { salt "$target" file.mkdir "$folder" &&
    salt "$target" file.write "$folder/zz-minion-id.conf" "$@"; } || failed=$((failed + 1))
}`;

const OLD_PRELUDE = `# The same, for a minion that has no file.write.
pin_old() {
  target=$1 folder=$2
  shift 2
  { salt "$target" file.mkdir "$folder" &&
    salt "$target" file.remove "$folder/zz-minion-id.conf" &&
    salt "$target" file.touch "$folder/zz-minion-id.conf" &&
    salt "$target" file.append "$folder/zz-minion-id.conf" "$@"; } || failed=$((failed + 1))
}`;

export function pinScript(fleet: Fleet): Script {
  const steps = fleet.forecasts
    .filter(
      ({ moves, before, after, rebuilt }) => moves.length > 0 || [before, after, rebuilt].some(({ id }) => id === null),
    )
    .map((forecast) => pinStep(forecast, fleet));
  const needsOld = steps.some((step) => 'commands' in step && !hasFileWrite(step.forecast));
  return { purpose: PURPOSE, prelude: needsOld ? `${PRELUDE}\n\n${OLD_PRELUDE}` : PRELUDE, steps };
}

function hasFileWrite({ from }: Forecast): boolean {
  return targetingOf(from.version).hasFileWrite;
}

function pinStep(forecast: Forecast, fleet: Fleet): Step {
  const { host, presentId: id } = forecast;
  if (id === null) return { forecast, obstacle: 'its present ID is not known; give it as currentId' };
  if (!isKeyName(id) || isPlaceholderId(id)) return { forecast, obstacle: `${quoteId(id)} is no ID to keep` };
  const [twin] = fleet.holdersOf(id, forecast);
  if (twin) return { forecast, obstacle: `it shares the ID ${quoteId(id)} with ${quoteId(twin.host.name)}` };
  const namesake = fleet.cacheFaults().get(forecast) === 'foreign' ? fleet.hostCalled(cachedName(host)) : undefined;
  if (namesake) return { forecast, obstacle: `its cached ID is the name of host ${quoteId(namesake.name)}` };
  const folder = host.configDir ?? (host.os === 'windows' ? undefined : '/etc/salt');
  if (folder === undefined || !/^(?:\/|[A-Za-z]:[\\/])[^\p{C}#]*$/u.test(folder)) {
    return { forecast, obstacle: 'its configuration folder is not known; give it as configDir' };
  }
  const settings = [{ id: yamlString(id) }, { id: yamlString(id), append_domain: '""' }].find((each) =>
    keepsId(forecast, each),
  );
  if (!settings) {
    return { forecast, obstacle: `setting id to ${quoteId(id)} would not give it that ID on both releases` };
  }
  const lines = Object.entries(settings).map(([name, value]) => `${name}: ${value}`);
  const words = [exactGlob(id), `${folder}/minion.d`, ...lines].map(shellWord);
  const others = [...new Set(forecast.moves.flatMap(({ to }) => to))].filter((other) => other !== id);
  const subject = host.name === id ? '' : `its ID ${quoteId(id)} `;
  const risk =
    others.length > 0 ? `${subject}could become ${others.map(quoteId).join(' or ')}` : 'its next ID is not certain';
  return {
    forecast,
    why:
      fleet.cacheFaults().get(forecast) === 'foreign'
        ? `${risk}. Its ID is none of its own names: is it one to keep?`
        : risk,
    commands: [`${hasFileWrite(forecast) ? 'pin' : 'pin_old'} ${words.join(' ')}`],
  };
}

/** Tries the pin out: `append_domain` is added to a configured ID even where the present one lacks it. */
function keepsId({ host, from, to, presentId }: Forecast, settings: Forecast['host']['config']): boolean {
  const pinned = { ...host, config: { ...host.config, ...settings } };
  return [from, to].every((release) =>
    new Minion(pinned, release).start(null).every(({ id, source }) => id === presentId && source === 'setting'),
  );
}

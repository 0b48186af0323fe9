import { isPlaceholderId } from '../cache-faults.ts';
import { quoteId } from '../derivation/text.ts';
import type { Fleet } from '../fleet.ts';
import type { Forecast } from '../forecast.ts';
import { exactGlob, isKeyName, shellWord } from './quoting.ts';
import type { Script, Step } from './script.ts';

const PURPOSE = [
  "Has the master accept each of these minions' keys under the ID that it is about to take.",
  'Run it on the master, before the upgrade. Once the minions answer under their new IDs, run it again',
  'with the argument "retire" to delete the old keys. Set PKI_DIR if pki_dir is not the default.',
];

const PRELUDE = `keys=\${PKI_DIR:-/etc/salt/pki/master}/minions
stage=\${1:-accept}
case $stage in
  accept | retire) ;;
  *) echo "usage: $0 [accept|retire]" >&2; exit 1 ;;
esac

refuse() {
  printf '%s\\n' "$1" >&2
  failed=$((failed + 1))
}

# migrate OLD_ID NEW_ID OLD_ID_AS_A_GLOB
migrate() {
  if [ ! -f "$keys/$1" ]; then
    [ -f "$keys/$2" ] || refuse "$1 has no accepted key"
  elif [ -e "$keys/$2" ] && ! cmp -s "$keys/$1" "$keys/$2"; then
    refuse "$2 already has another key"
  elif [ "$stage" = accept ]; then
    cp -p "$keys/$1" "$keys/$2" || refuse "cannot copy the key of $1"
  elif [ -f "$keys/$2" ]; then
    salt-key -y -d "$3" || refuse "cannot delete the key of $1"
  else
    refuse "$2 has no key yet, so that of $1 stays"
  fi
}`;

export function migrateScript(fleet: Fleet): Script {
  const shared = new Set(fleet.clashes().flatMap(({ id, needs }) => (needs === 'rebuild' ? [] : id)));
  const exposed = new Set(
    fleet
      .consequences()
      .filter(({ move }) => move.occasion !== 'rebuild')
      .filter((each) => fleet.leaksOf(each).length > 0)
      .map(({ forecast }) => forecast),
  );
  const stepFor = (forecast: Forecast): Step => {
    const { presentId: from, after, restarted } = forecast;
    const to = after.id;
    if (from === null || to === null) return { forecast, obstacle: 'its old or its new ID is not certain' };
    if (restarted.id !== to) {
      return { forecast, obstacle: 'its new ID changes again on the next start; pin one instead' };
    }
    const odd = [from, to].find((id) => !isKeyName(id)) ?? (isPlaceholderId(to) ? to : undefined);
    if (odd !== undefined) return { forecast, obstacle: `${quoteId(odd)} is no name for a key` };
    if (shared.has(to) || [from, to].some((id) => fleet.holdersOf(id, forecast).length > 0)) {
      return { forecast, obstacle: `another host has or takes ${quoteId(from)} or ${quoteId(to)}` };
    }
    if (exposed.has(forecast)) return { forecast, obstacle: `as ${quoteId(to)} it would get another host's pillar` };
    const command = `migrate ${[from, to, exactGlob(from)].map(shellWord).join(' ')}`;
    return { forecast, why: `becomes ${quoteId(to)}`, commands: [command] };
  };
  // A rebuilt host has a new key as well, so there is nothing to carry over.
  const moving = fleet.forecasts.filter(
    ({ moves, presentId, after, restarted }) =>
      moves.some(({ occasion }) => occasion !== 'rebuild') && (after.id !== presentId || restarted.id !== presentId),
  );
  return { purpose: PURPOSE, prelude: PRELUDE, steps: moving.map(stepFor) };
}

import type { CloudConfig } from '../cloud/config.ts';
import { deploys, type Machine } from '../cloud/machines.ts';
import { isStandIn } from '../cloud/stand-ins.ts';
import { lazy, remember } from '../collections.ts';
import { firstJinjaTag } from '../syntax/jinja/index.ts';
import { perSource, type SourceFile } from '../source/source-file.ts';
import { isScalar, isSet, isTruthy, stringOf, valueOf, type Mapping, type Value } from '../syntax/yaml/value.ts';
import { bundledBootstrap } from './bundled.ts';
import { diagnose, type Rejection } from './diagnosis.ts';
import { platformOfImage } from './images.ts';
import { allPlatforms, type Platform } from '../knowledge/platforms.ts';
import { parseRequest, splitRequest, type SplitRequest } from './request.ts';
import { bootstrapScript } from './script.ts';
import type { Bootstrap, Verdict } from './verdict.ts';

/** VMs that get the same script, arguments and image from the same places. */
export interface Deployment {
  readonly machines: [Machine, ...Machine[]];
  readonly scriptArgs?: Value;
  readonly image?: Value;
  /** The platform that the image names. */
  readonly platform?: Platform;
  readonly invocation: Invocation;
}

/** One command line for one script. Its answers are worked out once, however many VMs share it. */
export interface Invocation {
  readonly script: Bootstrap;
  /** Absent for the script that the release bundles. */
  readonly file?: SourceFile;
  /** Salt's own flags, then `script_args`. */
  readonly request: Exclude<SplitRequest, { kind: 'computed' }>;
  /** Why it is refused whatever the platform. */
  readonly rejection: () => Rejection | undefined;
  readonly on: (platform: Platform) => Verdict | undefined;
}

/** The settings from which salt-cloud makes flags, with the value that adds each. */
const OWN_FLAGS = [
  ['make_master', true, '-M'],
  ['make_minion', false, '-N'],
] as const;
const DEPLOY_FOLDER = '/tmp/.saltcloud';
/** These differ from one VM to the next, and a script only passes them on. */
const PER_HOST_FLAGS = 'Ai';

const found = new WeakMap<CloudConfig, readonly Deployment[]>();
const invocations = new WeakMap<Bootstrap, Map<string, Invocation>>();

/** The VMs of a setup that run a bootstrap script in a way that can be told. */
export function deploymentsOf(config: CloudConfig, own: readonly Platform[] | undefined): readonly Deployment[] {
  return remember(found, config, () =>
    groupMachines(
      config,
      lazy(() => allPlatforms(own)),
    ),
  );
}

const asking = new WeakMap<CloudConfig, boolean>();

/** Whether any VM departs from a plain run of the bundled script on an unknown system. It loads no facts. */
export function asksForAnything(config: CloudConfig): boolean {
  const asks = ({ settings }: Machine): boolean =>
    isSet(settings, 'script_args') ||
    OWN_FLAGS.some(([setting]) => isSet(settings, setting)) ||
    imageNameOf(settings) !== undefined ||
    config.scripts.usedBy(settings)?.kind === 'local';
  return remember(asking, config, () => config.machines().some(asks));
}

/** Whether the text is a template, so that what the shell gets cannot be told. */
export function isTemplated({ text }: SourceFile): boolean {
  return firstJinjaTag(text.replaceAll('${#', '${_')) !== undefined;
}

/** An ID says nothing of the system, so the table of platforms need not be loaded for it. */
const IMAGE_ID = /^(?:ami-)?[\da-f-]{8,}$/;

function imageNameOf(settings: Mapping): string | undefined {
  const image = valueOf(settings, 'image');
  return image?.kind === 'string' && !IMAGE_ID.test(image.value) && !isStandIn(image) ? image.value : undefined;
}

function groupMachines(config: CloudConfig, platforms: () => readonly Platform[]): Deployment[] {
  const scripts = new Map<string | undefined, Pick<Invocation, 'script' | 'file'> | undefined>();
  const images = new Map<string, Platform | undefined>();
  const splits = new Map<string, Invocation | undefined>();
  const groups = new Map<Invocation, Map<Value | undefined, Map<Value | undefined, Deployment>>>();
  const deployments: Deployment[] = [];
  for (const machine of config.machines()) {
    const { settings } = machine;
    if (!runsScriptPlainly(machine)) continue;
    const name = stringOf(valueOf(settings, 'script'));
    if (name === undefined && isSet(settings, 'script')) continue;
    const used = remember(scripts, name, () => scriptUsed(config, settings, name));
    const scriptArgs = isSet(settings, 'script_args') ? valueOf(settings, 'script_args') : undefined;
    const text = used && commandLine(settings, scriptArgs, used.file);
    if (!used || text === undefined) continue;
    const invocation = remember(splits, `${name ?? ''}\n${text}`, () => invocationOf(used, text, platforms));
    if (!invocation) continue;

    const written = valueOf(settings, 'image');
    const imageName = imageNameOf(settings);
    const platform =
      imageName === undefined ? undefined : remember(images, imageName, () => platformOfImage(imageName, platforms()));
    const image = platform && written;
    const byArgs = remember(groups, invocation, () => new Map<Value | undefined, Map<Value | undefined, Deployment>>());
    const byImage = remember(byArgs, scriptArgs, () => new Map<Value | undefined, Deployment>());
    const known = byImage.get(image);
    if (known) {
      known.machines.push(machine);
      continue;
    }
    const deployment: Deployment = { machines: [machine], scriptArgs, image, platform, invocation };
    byImage.set(image, deployment);
    deployments.push(deployment);
  }
  return deployments;
}

/** Windows is installed another way, and a command of the user's own may run anything. */
function runsScriptPlainly(machine: Machine): boolean {
  const { settings } = machine;
  if (deploys(machine) !== true || isSet(settings, 'win_installer')) return false;
  return (
    !isSet(settings, 'deploy_command') || /\/deploy\.sh['"]?$/.test(stringOf(valueOf(settings, 'deploy_command')) ?? '')
  );
}

function scriptUsed(
  config: CloudConfig,
  settings: Mapping,
  name = 'bootstrap-salt',
): Pick<Invocation, 'script' | 'file'> | undefined {
  const lookup = config.scripts.usedBy(settings);
  if (lookup?.kind === 'local') {
    const file = lookup.file.source;
    return isTemplated(file) || !file.text.includes('install_') ? undefined : { script: bootstrapScript(file), file };
  }
  const isBundled = lookup?.kind === 'bundled' && /^bootstrap-salt(?:\.sh)?$/.test(name);
  const script = isBundled ? bundledBootstrap(config.target.version) : undefined;
  return script && { script };
}

/** Undefined where a part of it is computed. */
function commandLine(
  settings: Mapping,
  scriptArgs: Value | undefined,
  file: SourceFile | undefined,
): string | undefined {
  if (scriptArgs && (!isScalar(scriptArgs) || isStandIn(scriptArgs))) return undefined;
  const written = scriptArgs && isTruthy(scriptArgs) ? scriptArgs.text.trim() : '';
  // Salt adds its own flags only to a script whose text names the bootstrap script.
  if (file && !namesBootstrap(file)) return written;
  let line = `-c ${DEPLOY_FOLDER}`;
  if (isSyndic(settings)) line += ' -S';
  for (const [setting, wanted, flag] of OWN_FLAGS) {
    const value = valueOf(settings, setting);
    if (value?.kind === 'unknown') return undefined;
    if (value?.kind === 'boolean' && value.value === wanted) line += ` ${flag}`;
  }
  return `${line} ${written}`;
}

/** Salt reads no `make_syndic` setting: a syndic is a new master that has a master of its own. */
function isSyndic(settings: Mapping): boolean {
  const [makesMaster, above] = [
    valueOf(settings, 'make_master'),
    valueOf(valueOf(settings, 'master'), 'syndic_master'),
  ];
  return makesMaster?.kind === 'boolean' && makesMaster.value && above !== undefined && isTruthy(above) === true;
}

const namesBootstrap = perSource((file): boolean => file.text.includes('bootstrap-salt'));

function invocationOf(
  { script, file }: Pick<Invocation, 'script' | 'file'>,
  text: string,
  platforms: () => readonly Platform[],
): Invocation | undefined {
  const split = splitRequest(text);
  if (split.kind === 'computed') return undefined;
  const words = split.kind === 'words' ? withoutHostNames(split.words, script) : undefined;
  const request = words ? { kind: 'words' as const, words } : split;
  const known = remember(invocations, script, () => new Map<string, Invocation>());
  return remember(known, JSON.stringify(request), () => {
    const verdicts = new Map<Platform, Verdict>();
    return {
      script,
      file,
      request,
      rejection: lazy(
        () =>
          words &&
          diagnose(
            script,
            words,
            platforms().filter(({ isUsers }) => file ?? !isUsers),
          ),
      ),
      on: (platform) => words && remember(verdicts, platform, () => script.decide(words, platform)),
    };
  });
}

function withoutHostNames(words: readonly string[], script: Bootstrap): readonly string[] {
  const { flags, operands } = parseRequest(words, script.flags() ?? '');
  if (!flags.some(({ letter, value }) => value !== undefined && PER_HOST_FLAGS.includes(letter))) return words;
  return [
    ...flags.flatMap(({ letter, value, words: own }) =>
      value !== undefined && PER_HOST_FLAGS.includes(letter) ? [`-${letter}`, 'host'] : own,
    ),
    ...operands,
  ];
}

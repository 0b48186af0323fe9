import { lazy, remember } from '../collections.ts';
import { isModuleOfSomeRelease } from '../knowledge/modules.ts';
import { countAtOrBelow, type Range } from '../source/range.ts';
import type { SourceFile } from '../source/source-file.ts';
import { pipelineOf } from '../states/renderers.ts';
import type { StateTree } from '../states/tree.ts';
import { firstJinjaTag, jinjaOf, jinjaTagsOf, type Body, type JinjaTag } from '../syntax/jinja/index.ts';
import type { YamlKey } from '../templates/yaml-places.ts';
import { placesAt, UNPRINTED, type Place } from './places.ts';

/** A file is `unknown` if it is of no kind that salt-lint reads, and `other` if it is neither SLS nor Jinja. */
export type TextKind = 'sls' | 'jinja' | 'other' | 'unknown';

interface YamlNode extends Range {
  readonly text: string;
  readonly place: Place;
}

/** A file's text as it is written, whatever the release. Each question is worked out only when it is asked. */
export class WrittenText {
  readonly isJinja: boolean;
  /** Whether Salt's YAML loader gets it. */
  readonly isYaml: boolean;
  private readonly endings = new Map<string, ReadonlySet<string>>();

  constructor(
    readonly source: SourceFile,
    readonly kind: TextKind,
    private readonly tree: () => StateTree,
  ) {
    const renderers = kind === 'sls' ? pipelineOf(source).named.map(({ name }) => name) : [];
    // With no renderer of its own named, stateconf runs Jinja and YAML.
    const uses = (name: RegExp): boolean =>
      kind === 'sls' && (renderers.length === 0 || renderers.some((each) => name.test(each)));
    this.isJinja = kind === 'jinja' || uses(/^(?:jinja|stateconf)$/);
    this.isYaml = uses(/^(?:yaml|yamlex|stateconf)$/);
  }

  /** Jinja's tags and comments, as its lexer finds them. */
  tags(): readonly JinjaTag[] {
    return this.isJinja ? jinjaTagsOf(this.source) : [];
  }

  mentions(word: string): boolean {
    return this.source.text.includes(word);
  }

  /** What follows a module's name anywhere: a colon, or a dot and a word. Many rules ask of the same few modules. */
  endingsAfter(module: string): ReadonlySet<string> {
    return remember(this.endings, module, () => {
      const found = this.mentions(module) ? this.source.text.matchAll(new RegExp(`${module}(:|\\.\\w+)`, 'g')) : [];
      return new Set(Array.from(found, ([, ending = '']) => ending));
    });
  }

  tagAt(offset: number): JinjaTag | undefined {
    const tag = this.tags()[countAtOrBelow(this.tagStarts(), offset) - 1];
    return tag && offset < tag.end ? tag : undefined;
  }

  private readonly tagStarts = lazy(() => this.tags().map(({ start }) => start));

  /** An SLS file that is imported or copied by its path, rather than applied by its name. */
  readonly isNamedAsFile = lazy((): boolean => this.tree().isNamedAsFile(this.source.path));

  get holdsStates(): boolean {
    return ['state', 'orchestration'].includes(this.tree().kindOf(this.source.path));
  }

  /** Adds to each of some ascending things the place of its offset. Outside YAML, all that is printed is `text`. */
  locate<Item>(items: readonly Item[], offsetOf: (item: Item) => number): (Item & { readonly place: Place })[] {
    if (items.length === 0) return [];
    const places = placesAt(this.body(), this.source.text, items.map(offsetOf));
    return items.map((item) => {
      const place = places.get(offsetOf(item)) ?? UNPRINTED;
      return { ...item, place: this.isYaml || place === UNPRINTED ? place : { position: 'text' } };
    });
  }

  /**
   * The matches that start a YAML key or value. Where the pattern has a group, which must end it, that is the match.
   * @param isSuspect A cheap test, which spares most files the reading of their YAML.
   */
  nodes(pattern: RegExp, isSuspect: (text: string, start: number) => boolean = () => true): YamlNode[] {
    if (!this.isYaml) return [];
    const matches: Omit<YamlNode, 'place'>[] = [];
    for (const { 0: whole, 1: text = whole, index } of this.source.text.matchAll(pattern)) {
      const end = index + whole.length;
      if (isSuspect(text, end - text.length)) matches.push({ text, start: end - text.length, end });
    }
    return this.locate(matches, ({ start }) => start).filter(({ place }) => place.position === 'node');
  }

  /** Whether a key stands where a state names its module: under an ID, or at the top of a macro that leaves it out. */
  isStateKey(key: Omit<YamlKey, 'scalars'>): boolean {
    const { name, parent, column, startsItem } = key;
    if (startsItem || column === 0 || (parent?.parent && parent.parent.name !== 'extend')) return false;
    if (this.holdsStates) return true;
    // Pillar may carry states for a formula to apply, and a lone file of states in the long form looks like pillar.
    const isModule = isModuleOfSomeRelease('states', name.split('.')[0] ?? '');
    return isModule && (name.includes('.') || !/pillar/i.test(this.source.path));
  }

  /** The state whose argument stands at a place, directly or under one of its `names`. */
  stateAround({ parent }: Pick<Place, 'parent'>): YamlKey | undefined {
    const owner = parent?.parent?.name === 'names' ? parent.parent.parent : parent;
    return owner && this.isStateKey(owner) ? owner : undefined;
  }

  /** Whether a state's argument stands there, or one that a macro prints for its caller's state. */
  isArgument(place: Place): boolean {
    return this.stateAround(place) !== undefined || (!place.parent && place.isItem === true && this.holdsStates);
  }

  private body(): Body {
    const { text } = this.source;
    return this.isJinja && firstJinjaTag(text)
      ? jinjaOf(this.source).body
      : [{ kind: 'text', value: text, start: 0, end: text.length }];
  }
}

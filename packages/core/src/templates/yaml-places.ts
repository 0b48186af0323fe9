export interface YamlKey {
  readonly name: string;
  readonly column: number;
  readonly parent?: YamlKey;
  /** It follows a dash, as the arguments of a state do. */
  readonly startsItem: boolean;
  /** The scalars under its own keys. */
  readonly scalars: Map<string, string>;
}

export interface Placement {
  /** `value` is a whole YAML node; `text` is a part of an unquoted scalar. */
  readonly position: 'value' | 'key' | 'text' | 'quoted' | 'block' | 'comment';
  /** The nearest key above it. */
  readonly key?: YamlKey;
  /** It is one item of the list under that key. */
  readonly isItem: boolean;
}

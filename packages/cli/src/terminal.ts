import picocolors from 'picocolors';

export type Colours = ReturnType<typeof picocolors.createColors>;

/** A flag decides; then NO_COLOR, then FORCE_COLOR; then whether a person is watching. */
export function coloursFor(flag: boolean | undefined): Colours {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const forced = FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : undefined;
  const isWatched = TERM !== 'dumb' && 'columns' in process.stdout;
  return picocolors.createColors(flag ?? (NO_COLOR ? false : (forced ?? isWatched)));
}

/** Users' text must stay text: control and direction characters would act on the terminal. One mark each keeps columns. */
export function printable(text: string): string {
  // eslint-disable-next-line no-control-regex -- these are what it removes
  return text.replace(/[\x00-\x1F\x7F-\x9F\u2028-\u202E\u2066-\u2069]/g, (character) =>
    character === '\t' ? ' ' : '\uFFFD',
  );
}

export function print(text: string): void {
  if (text !== '') process.stdout.write(`${text}\n`);
}

export function notify(message: string): void {
  process.stderr.write(`salt-lint: ${printable(message)}\n`);
}

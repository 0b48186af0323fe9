/** What a file descriptor leads to. The commands of a pipeline run in turn, so a pipe is simply text. */
export class Channel {
  private offset = 0;

  constructor(
    /** A `pipe` also stands for a substitution or a here-document; a `sink` drops what it is given. */
    readonly kind: 'terminal' | 'file' | 'pipe' | 'sink',
    public text = '',
  ) {}

  readAll(): string {
    const rest = this.text.slice(this.offset);
    this.offset = this.text.length;
    return rest;
  }

  /** With its line break, if it has one. */
  readLine(): string {
    const end = this.text.indexOf('\n', this.offset) + 1 || this.text.length;
    const line = this.text.slice(this.offset, end);
    this.offset = end;
    return line;
  }
}

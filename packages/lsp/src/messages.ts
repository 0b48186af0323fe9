import { MessageType, ShowMessageNotification, type Connection } from 'vscode-languageserver';
import type { Host } from './host.ts';

/** Tells the user things. Checks run as one types, so they say nothing twice. */
export class Messages {
  private readonly said = new Set<string>();

  constructor(
    private readonly connection: Connection,
    private readonly printable: Host['printable'],
  ) {}

  /** Messages with one `topic` count as the same. */
  showOnce(type: MessageType, message: string, topic = message): void {
    if (this.isNew(topic)) this.show(type, message);
  }

  show(type: MessageType, message: string): void {
    this.send(
      this.connection.sendNotification(ShowMessageNotification.type, {
        type,
        message: `salt-lint: ${this.printable(message)}`,
      }),
    );
  }

  logOnce(message: string): void {
    if (this.isNew(message)) this.connection.console.info(this.printable(message));
  }

  /** What was mended is worth saying again if it comes back. */
  forget(topic: string): void {
    this.said.delete(topic);
  }

  logBug(error: unknown): void {
    this.connection.console.error(error instanceof Error ? (error.stack ?? error.message) : String(error));
  }

  showBug(error: unknown): void {
    this.logBug(error);
    this.showOnce(MessageType.Error, `unexpected failure, which is a bug in salt-lint: ${String(error)}`, 'bug');
  }

  /** For a message whose answer does not matter. A client that refuses it must not end the server. */
  send(sending: Promise<unknown>): void {
    sending.catch((error: unknown) => {
      this.connection.console.warn(`the client did not take a message: ${String(error)}`);
    });
  }

  private isNew(topic: string): boolean {
    return this.said.size < this.said.add(topic).size;
  }
}

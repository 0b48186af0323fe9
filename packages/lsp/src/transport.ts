import {
  AbstractMessageReader,
  createConnection,
  ErrorCodes,
  IPCMessageReader,
  IPCMessageWriter,
  Message,
  StreamMessageReader,
  StreamMessageWriter,
  type Connection,
  type DataCallback,
  type Disposable,
  type MessageReader,
  type MessageWriter,
  type NotificationMessage,
  type ResponseMessage,
} from 'vscode-languageserver/node';

/** Lets what arrived just before the end of the input be answered. */
const LAST_ANSWERS_MILLISECONDS = 200;
const EXIT: NotificationMessage = { jsonrpc: '2.0', method: 'exit' };

export function connectOverStreams(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): Connection {
  const writer = new StreamMessageWriter(output);
  const gate = new Gate(new StreamMessageReader(input), writer);
  input.on('end', gate.hangUp);
  return createConnection(gate, writer);
}

export function connectOverIpc(channel: NodeJS.Process): Connection {
  const writer = new IPCMessageWriter(channel);
  const gate = new Gate(new IPCMessageReader(channel), writer);
  channel.on('disconnect', gate.hangUp);
  return createConnection(gate, writer);
}

/** Answers, as the protocol asks, what the library would pass over in silence or let through out of turn. */
class Gate extends AbstractMessageReader {
  private stage: 'new' | 'running' | 'shut down' = 'new';
  private deliver?: DataCallback;

  constructor(
    private readonly reader: MessageReader,
    private readonly writer: MessageWriter,
  ) {
    super();
  }

  listen(deliver: DataCallback): Disposable {
    this.deliver = deliver;
    // The parser's own words would quote the message, and with it the user's text.
    this.reader.onError(() => {
      this.refuse(null, ErrorCodes.ParseError, 'the message is not JSON under a Content-Length header');
    });
    return this.reader.listen((message) => {
      if (this.admits(message)) deliver(message);
    });
  }

  readonly hangUp = (): void => {
    setTimeout(() => this.deliver?.(EXIT), LAST_ANSWERS_MILLISECONDS);
  };

  private admits(message: Message): boolean {
    if (Message.isNotification(message)) return this.stage === 'running' || message.method === EXIT.method;
    if (Message.isResponse(message)) return true;
    if (!Message.isRequest(message)) {
      const id = (message as { id?: unknown } | null)?.id;
      const known = typeof id === 'number' || typeof id === 'string' ? id : null;
      return this.refuse(known, ErrorCodes.InvalidRequest, 'the message is no request, response or notification');
    }
    const { id, method, params } = message;
    if (this.stage === 'shut down') return this.refuse(id, ErrorCodes.InvalidRequest, 'the server was shut down');
    if (method === 'initialize') {
      if (this.stage === 'running') return this.refuse(id, ErrorCodes.InvalidRequest, 'initialize was sent before');
      if (!(params as { capabilities?: unknown } | undefined)?.capabilities) {
        return this.refuse(id, ErrorCodes.InvalidParams, "initialize needs the client's capabilities");
      }
    } else if (this.stage === 'new') {
      return this.refuse(id, ErrorCodes.ServerNotInitialized, 'initialize must come first');
    }
    this.stage = method === 'shutdown' ? 'shut down' : 'running';
    return true;
  }

  private refuse(id: ResponseMessage['id'], code: number, message: string): false {
    const response: ResponseMessage = { jsonrpc: '2.0', id, error: { code, message } };
    this.writer.write(response).catch(this.hangUp);
    return false;
  }
}

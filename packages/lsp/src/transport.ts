import { createConnection, IPCMessageReader, IPCMessageWriter, type Connection } from 'vscode-languageserver/node';

export function connectOverStreams(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): Connection {
  return createConnection(input, output);
}

export function connectOverIpc(parent: NodeJS.Process): Connection {
  return createConnection(new IPCMessageReader(parent), new IPCMessageWriter(parent));
}

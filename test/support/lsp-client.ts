import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { COMMAND, makeTree } from './command.ts';

const PATIENCE = { timeout: 40_000, interval: 10 };

/** Tries until the check no longer throws, and gives what it returned. */
export function eventually(check) {
  return vi.waitFor(check, PATIENCE);
}

/**
 * Starts the built server on a folder, or on a new one with these files, and initializes it. It ends with the test.
 * Options: `capabilities`; `settings`, sent as initializationOptions; `folders`, relative; `env`; `args`.
 */
export async function startServer(tree = {}, options = {}) {
  const root = typeof tree === 'string' ? tree : makeTree(tree);
  const child = spawn(process.execPath, [COMMAND, 'lsp', ...(options.args ?? [])], {
    cwd: root,
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, XDG_CACHE_HOME: makeTree(), ...options.env },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const client = new Client(root, child.stdout, child.stdin);
  client.exited = new Promise((done) => child.on('exit', done));
  onTestFinished(async () => {
    child.kill();
    await client.exited;
  });
  await client.initialize(options);
  return client;
}

/** An editor. Its methods take a path within the root, or a URI. */
export class Client {
  /** The last diagnostics that were pushed, by URI. */
  published = new Map();
  /** Every request and notification from the server, as `{ method, params }`. */
  received = [];
  /** The parameters of each `$/progress`. */
  progress = [];
  /** Answers `workspace/configuration` for a scope's URI. */
  configuration = () => null;
  #documents = new Map();

  constructor(root, fromServer, toServer) {
    this.root = root;
    this.input = toServer;
    this.connection = createMessageConnection(new StreamMessageReader(fromServer), new StreamMessageWriter(toServer));
    this.connection.onNotification((method, params) => {
      this.received.push({ method, params });
      if (method === 'textDocument/publishDiagnostics') this.published.set(params.uri, params);
    });
    this.connection.onRequest((method, params) => {
      this.received.push({ method, params });
      return method === 'workspace/configuration'
        ? params.items.map((item) => this.configuration(item.scopeUri))
        : null;
    });
    this.connection.onUnhandledProgress((params) => this.progress.push(params));
    this.connection.listen();
  }

  async initialize({ capabilities = {}, settings, folders = ['.'], configuration, params } = {}) {
    if (configuration) this.configuration = configuration;
    this.initialized = await this.request('initialize', {
      processId: process.pid,
      rootUri: null,
      workspaceFolders: folders.map((folder) => this.folder(folder)),
      capabilities,
      initializationOptions: settings,
      ...params,
    });
    await this.notify('initialized', {});
  }

  request(method, ...paramsAndToken) {
    return this.connection.sendRequest(method, ...paramsAndToken);
  }

  notify(method, ...params) {
    return this.connection.sendNotification(method, ...params);
  }

  uri(path) {
    return /^[a-z-]{2,}:/.test(path) ? path : pathToFileURL(resolve(this.root, path)).href;
  }

  folder(path) {
    return { uri: this.uri(path), name: basename(path) };
  }

  /** The text is the file's, unless one is given. */
  open(path, text = readFileSync(resolve(this.root, path), 'utf8'), languageId = 'yaml') {
    const textDocument = { uri: this.uri(path), languageId, version: 1, text };
    this.#documents.set(textDocument.uri, textDocument);
    return this.notify('textDocument/didOpen', { textDocument });
  }

  /** Replaces the whole text, or a range of it. */
  change(path, text, range) {
    const document = this.#documents.get(this.uri(path));
    const textDocument = { uri: document.uri, version: ++document.version };
    return this.notify('textDocument/didChange', { textDocument, contentChanges: [{ text, range }] });
  }

  save(path) {
    return this.notify('textDocument/didSave', { textDocument: { uri: this.uri(path) } });
  }

  close(path) {
    this.#documents.delete(this.uri(path));
    return this.notify('textDocument/didClose', { textDocument: { uri: this.uri(path) } });
  }

  /** The parameters of a request about a place. Lines and characters count from 0. */
  at(path, line, character) {
    return { textDocument: { uri: this.uri(path) }, position: { line, character } };
  }

  /** Waits for diagnostics to be pushed for the document's present version. */
  diagnostics(path) {
    const uri = this.uri(path);
    return eventually(() => {
      const last = this.published.get(uri);
      if (!last || last.version !== this.#documents.get(uri)?.version) throw new Error(`no diagnostics for ${path}`);
      return last.diagnostics;
    });
  }

  /** The parameters of each message of one method that the server has sent. */
  sent(method) {
    return this.received.filter((message) => message.method === method).map(({ params }) => params);
  }

  /** What the user has been shown. */
  get messages() {
    return this.sent('window/showMessage').map(({ message }) => message);
  }

  /** What was logged as an error. */
  get errors() {
    return this.sent('window/logMessage').flatMap(({ type, message }) => (type === 1 ? message : []));
  }
}

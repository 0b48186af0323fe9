import { describe, expect, it } from 'vitest';
import { startServer } from '../support/lsp-client.ts';

const crlf = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replaceAll('\n', '\r\n')]));

const PROVIDERS = 'mon nuage/cloud.providers.d/aws.conf';
const PROFILES = 'mon nuage/cloud.profiles.d/web.conf';
const MAP = 'mon nuage/cloud.maps.d/site.map';
const STATE = 'salt/web/init.sls';
const TREE = crlf({
  '.salt-lint': "salt_version: '3006.8'\n",
  [PROVIDERS]: '\uFEFF"😀 café":\n  driver: ec2\n  id: AKIA1\n  key: hunter2\n',
  [PROFILES]: 'wéb:\n  provider: 😀 café\n  image: ami-1\n  size: small\n',
  [MAP]: 'wéb:\n  - web1:\n      provider: 😀 café:ec2\n',
  'salt/top.sls': "base:\n  '*':\n    - web\n",
  'salt/web/config.sls': '/etc/😀.conf:\n  file.managed:\n    - source: salt://web/é.conf\n',
  'salt/web/é.conf': '',
  [STATE]: 'include:\n  - .config\nnginx:\n  service.running:\n    - watch:\n      - file: /etc/😀.conf\n',
});

const MODERN = {
  workspace: { workspaceEdit: { documentChanges: true } },
  textDocument: {
    completion: { completionItem: { documentationFormat: ['markdown'] } },
    hover: { contentFormat: ['markdown', 'plaintext'] },
    definition: { linkSupport: true },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
  },
};

const range = (line, from, to) => ({ start: { line, character: from }, end: { line, character: to } });
/** Clients and the server may escape a URI differently. */
const pathOf = (client, uri) => decodeURIComponent(uri).slice(decodeURIComponent(client.uri('.')).length + 1);
const places = (client, locations) => locations.map(({ uri, range }) => [pathOf(client, uri), range]);

describe('an editor with every capability', () => {
  it('completes unsaved, half-typed text', async () => {
    const client = await startServer(TREE, { capabilities: MODERN });
    const complete = (path, line, character, context?) =>
      client.request('textDocument/completion', { ...client.at(path, line, character), context });

    await client.open(PROFILES, 'wéb:\r\n  provider: 😀 café\r\n  im\r\n  size: {{ x\r\n');
    const { items } = await complete(PROFILES, 2, 4);
    expect(items.toSorted((a, b) => a.sortText.localeCompare(b.sortText))[0]).toMatchObject({
      label: 'image',
      detail: 'required, ec2',
      documentation: { kind: 'markdown' },
      textEdit: { range: range(2, 2, 4), newText: 'image: ' },
    });
    expect((await complete(PROFILES, 1, 14)).items).toMatchObject([
      { textEdit: { range: range(1, 12, 19), newText: '😀 café' } },
    ]);

    await client.open(STATE, `${TREE[STATE]}      - file: \r\n    `);
    const afterSpace = { triggerKind: 2, triggerCharacter: ' ' };
    expect((await complete(STATE, 6, 14, afterSpace)).items).toMatchObject([{ label: '/etc/😀.conf' }]);
    expect(await complete(STATE, 7, 4, afterSpace)).toBeNull();
    expect(client.errors).toEqual([]);
  });

  it("shows effective settings in Markdown, with users' text as text and no secret", async () => {
    const client = await startServer(TREE, { capabilities: MODERN });
    await client.open(PROFILES, '"`[a](b)<i>":\r\n  provider: 😀 café\r\n  image: "```"\r\n');
    const { contents, range: word } = await client.request('textDocument/hover', client.at(PROFILES, 0, 2));
    expect(word).toEqual(range(0, 1, 11));
    expect(contents.kind).toBe('markdown');
    expect(contents.value).toContain('Profile `` `[a](b)<i> `` (ec2)');
    expect(contents.value).toContain('````yaml\nprovider: 😀 café\nimage: "```"\n````');
    expect(contents.value).toMatch(
      /From provider `😀 café`, \[`\.{3}\/cloud.providers.d\/aws.conf:2`\]\(file:\S+aws.conf#L2\)/,
    );
    expect(contents.value).toContain('key: ********');
    expect(contents.value).not.toContain('hunter2');
  });

  it('links to definitions', async () => {
    const client = await startServer(TREE, { capabilities: MODERN });
    const [link] = await client.request('textDocument/definition', client.at(STATE, 5, 22));
    expect(link).toMatchObject({ originSelectionRange: range(5, 14, 26), targetSelectionRange: range(0, 0, 12) });
    expect(pathOf(client, link.targetUri)).toBe('salt/web/config.sls');
  });

  it('renames across open and unopened files, or says why not', async () => {
    const client = await startServer(TREE, { capabilities: MODERN });
    await client.open(PROFILES);
    const place = client.at(PROFILES, 1, 15);
    expect(await client.request('textDocument/prepareRename', place)).toEqual({
      range: range(1, 12, 19),
      placeholder: '😀 café',
    });
    const { documentChanges } = await client.request('textDocument/rename', { ...place, newName: 'no' });
    expect(
      documentChanges.map(({ textDocument: { uri, version }, edits }) => [pathOf(client, uri), version, ...edits]),
    ).toEqual([
      [MAP, null, { range: range(2, 16, 23), newText: 'no' }],
      [PROVIDERS, null, { range: range(0, 1, 8), newText: 'no' }],
      [PROFILES, 1, { range: range(1, 12, 19), newText: "'no'" }],
    ]);
    await expect(client.request('textDocument/rename', { ...place, newName: 'a.b' })).rejects.toThrow(
      'a dot in its name',
    );
    await expect(client.request('textDocument/prepareRename', client.at(STATE, 2, 1))).rejects.toThrow(
      'Only the name of',
    );
  });

  it('nests symbols', async () => {
    const client = await startServer(TREE, { capabilities: MODERN });
    const symbols = await client.request('textDocument/documentSymbol', { textDocument: { uri: client.uri(STATE) } });
    expect(symbols[1]).toMatchObject({
      name: 'nginx',
      range: { start: { line: 2, character: 0 }, end: { line: 5, character: 26 } },
      selectionRange: range(2, 0, 5),
      children: [{ name: 'service.running' }],
    });
  });
});

describe('an editor with no capabilities', () => {
  it('gets bare strings, locations, plain edits and flat symbols', async () => {
    const client = await startServer(TREE);
    const { contents } = await client.request('textDocument/hover', client.at(STATE, 4, 7));
    expect(contents).toMatch(/^`watch` \(requisite\)\n\nLike require/);

    const source = await client.request('textDocument/definition', client.at('salt/web/config.sls', 2, 20));
    expect(places(client, source)).toEqual([['salt/web/é.conf', range(0, 0, 0)]]);

    const { changes } = await client.request('textDocument/rename', { ...client.at(MAP, 0, 1), newName: 'www' });
    expect(Object.keys(changes).map((uri) => pathOf(client, uri))).toEqual([MAP, PROFILES]);

    const symbols = await client.request('textDocument/documentSymbol', { textDocument: { uri: client.uri(MAP) } });
    expect(symbols.map(({ name, containerName }) => [name, containerName])).toEqual([
      ['wéb', undefined],
      ['web1', 'wéb'],
      ['provider', 'web1'],
    ]);
  });

  it('finds references and workspace symbols', async () => {
    const client = await startServer(TREE);
    const references = async (includeDeclaration) =>
      places(
        client,
        await client.request('textDocument/references', { ...client.at(MAP, 0, 1), context: { includeDeclaration } }),
      );
    expect(await references(false)).toEqual([[MAP, range(0, 0, 3)]]);
    expect(await references(true)).toContainEqual([PROFILES, range(0, 0, 3)]);

    const found = await client.request('workspace/symbol', { query: 'CAFÉ' });
    expect(
      places(
        client,
        found.map(({ location }) => location),
      ),
    ).toEqual([[PROVIDERS, range(0, 1, 8)]]);
  });

  it('is warned of names that a rename could not read', async () => {
    const client = await startServer({ ...TREE, [MAP]: "{{ salt['environ.get']('PROFILE') }}:\n  - web1\n" });
    await client.request('textDocument/rename', { ...client.at(PROFILES, 0, 1), newName: 'www' });
    expect(client.messages).toContainEqual(expect.stringContaining('site.map:1'));
  });

  it('gets an empty answer beyond the text, for a missing file, and for what is no file', async () => {
    const client = await startServer(TREE);
    for (const place of [client.at(STATE, 99, 99), client.at('salt/none.sls', 0, 0), client.at('untitled:1', 0, 0)]) {
      expect(await client.request('textDocument/hover', place)).toBeNull();
      expect(await client.request('textDocument/definition', place)).toBeNull();
    }
    expect(client.errors).toEqual([]);
  });
});

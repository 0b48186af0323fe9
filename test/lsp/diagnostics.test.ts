import { expect, it } from 'vitest';
import { startServer } from '../support/lsp-client.ts';

it('pushes the findings of unsaved text', async () => {
  const client = await startServer({ 'web.sls': 'nginx:\n  pkg.installed\n' }, { settings: { saltVersion: '3006' } });
  await client.open('web.sls');
  expect(await client.diagnostics('web.sls')).toEqual([]);
  await client.change('web.sls', 'nginx:\n  pkg.instaled\n');
  expect(await client.diagnostics('web.sls')).toMatchObject([{ severity: 1, range: { start: { line: 1 } } }]);
});

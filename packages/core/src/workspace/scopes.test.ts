import { expect, it } from 'vitest';
import { memoryFileSystem } from '../testing/memory-file-system.ts';
import { findScopes } from './scopes.ts';
import { Workspace } from './workspace.ts';

it.each([
  ['/srv', '/srv'],
  ['/home/ops/infra', '/home/ops/infra'],
  ['/tmp', '/tmp/web'],
  ['/home/ops', '/home/ops/web'],
])('with a state in %s, takes %s for the project of a folder in it', (folder, root) => {
  const workspace = new Workspace(memoryFileSystem(folder, { 'other.sls': '', 'web/a.sls': '' }));
  const scopes = findScopes(workspace, { paths: [`${folder}/web`], cwd: '/elsewhere', rules: [] });
  expect(scopes.map((scope) => scope.root)).toEqual([root]);
});

import { LintRun } from '@salt-lint/core';
import { placeOf, requestFor } from '@salt-lint/core/testing';
import { expect, it } from 'vitest';
import rule from './shellcheck.ts';
import { BOOTSTRAP, bootstrapScript, DEPLOY, deployScript } from './testing.ts';

const comment = (line, column, code, level = 'warning', message = 'Mind this.') => {
  return { line, column, endLine: line, endColumn: column + 1, code, level, message };
};

function start({ files }, configuration = '') {
  return new LintRun(requestFor([rule], { files: { ...files, '.salt-lint': configuration } }));
}

function findings(scenario, comments, configuration = '') {
  const run = start(scenario, configuration);
  const result = run.result(new Map(run.shellCheckJobs().map((job) => [job, comments])));
  return result.findings.map((finding) => `${placeOf(finding)} ${finding.severity} ${finding.message}`);
}

const LEVELS = ['error', 'warning', 'info', 'style'].map((level, index) => comment(1, index + 1, 2001 + index, level));

it('never makes an error of a comment, and is milder on a bootstrap script', () => {
  const severities = (scenario) => findings(scenario, LEVELS).map((line) => line.split(' ')[1]);
  expect(severities(deployScript(':'))).toEqual(['warning', 'warning', 'info', 'info']);
  expect(severities(bootstrapScript(':'))).toEqual(['warning', 'info', 'info', 'info']);
});

it("makes a note of an error that upstream's own scripts have", () => {
  const comments = [comment(1, 1, 2328, 'error')];
  expect(findings(bootstrapScript(':'), comments)).toEqual([`${BOOTSTRAP}:1:1 info SC2328: Mind this`]);
  expect(findings(deployScript(':'), comments)).toEqual([`${DEPLOY}:1:1 warning SC2328: Mind this`]);
});

it('shows the notes of one code once in a bootstrap script, unless asked for all', () => {
  const notes = [1, 2, 3].map((line) => comment(line, 1, 2086, 'info'));
  expect(findings(bootstrapScript(':'), notes)).toEqual([
    `${BOOTSTRAP}:1:1 info SC2086: Mind this (and 2 more like it)`,
  ]);
  expect(findings(bootstrapScript(':'), notes, 'rules:\n  script/shellcheck:\n    repeat_notes: true\n')).toHaveLength(
    3,
  );
});

it('follows the configured severity and exclusions', () => {
  const configuration = 'rules:\n  script/shellcheck:\n    severity: error\n    exclude: [SC2001, 2002, sc2003]\n';
  expect(findings(deployScript(':'), LEVELS, configuration)).toEqual([`${DEPLOY}:1:4 error SC2004: Mind this`]);
});

it.each(['shellcheck: false\n', 'rules:\n  script/shellcheck: off\n'])('asks for no run with %j', (configuration) => {
  expect(start(deployScript(':'), configuration).shellCheckJobs()).toEqual([]);
});

it.each(['fi', 'echo {{ a'])('asks for no run on %j, whose error another rule reports', (code) => {
  expect(start(deployScript(code)).shellCheckJobs()).toEqual([]);
});

it('masks printed values and removes the rest of Jinja, with the shell that is then on the first line', () => {
  const files = {
    [DEPLOY]: '{# a -#}\r\n#!/bin/bash\r\n{% if vm.a %}b={{ vm.b }}{% raw %}${#c}{% endraw %}{% endif %}\r\n',
  };
  const [job] = start({ files }).shellCheckJobs();
  expect(job.text).toBe('#!/bin/bash\nb=xxxxxxxxxx${#c}\n');
  expect(job.args).toContain('--shell=bash');
  expect(findings({ files }, [comment(2, 13, 2086), comment(2, 1, 2050)])).toEqual([
    `${DEPLOY}:3:35 warning SC2086: Mind this`,
  ]);
});

it.each([
  ['busybox', 'dash'],
  ['bats', 'bash'],
  ['ksh93', 'ksh'],
])('takes a directive for %s to mean %s', (declared, dialect) => {
  const [job] = start({ files: { [DEPLOY]: `#!/bin/sh\n# shellcheck shell=${declared}\necho a\n` } }).shellCheckJobs();
  expect(job.args).toContain(`--shell=${dialect}`);
});

it('withholds a comment on a line with a secret', () => {
  const [finding] = findings(deployScript('PASSWORD=a$hunter2'), [
    comment(2, 11, 2154, 'warning', 'hunter2 is unset.'),
  ]);
  expect(finding).toContain('SC2154: the comment is withheld');
  expect(finding).not.toContain('hunter2');
});

it('keeps a comment from beyond the end inside the file', () => {
  expect(findings(deployScript(':'), [comment(90, 90, 1072)])).toEqual([`${DEPLOY}:3:1 warning SC1072: Mind this`]);
});

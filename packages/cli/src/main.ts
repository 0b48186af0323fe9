import { runCommandLine } from './program.ts';

// `salt-lint | head` closes the pipe early, which is no failure of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  process.stderr.write(`salt-lint: cannot write the report: ${error.message}\n`);
  process.exitCode = 1;
});

void runCommandLine(process.argv.slice(2)).then((code) => {
  process.exitCode ??= code;
});

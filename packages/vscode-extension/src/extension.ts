import { commands, window, workspace, type ExtensionContext } from 'vscode';
import { CommandLine } from './command-line.ts';
import { adoptSaltFiles } from './language.ts';
import { pickRelease, pickUpgradeTarget } from './pickers.ts';
import { showCoverage, showEffectiveSettings, showUpgradeReport } from './reports.ts';
import { Server } from './server.ts';
import { showStatus } from './status-bar.ts';
import { TextReports } from './text-reports.ts';

let running: Server | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const program = context.asAbsolutePath('dist/salt-lint.cjs');
  const log = window.createOutputChannel('salt-lint', { log: true });
  const server = (running = new Server(program, log));
  const tools = { server, commandLine: new CommandLine(program, log), textReports: new TextReports() };
  const actions: Record<string, () => Promise<void>> = {
    pickRelease: () => pickRelease(server),
    pickUpgradeTarget: () => pickUpgradeTarget(server),
    showUpgradeReport: () => showUpgradeReport(tools),
    showCoverage: () => showCoverage(tools),
    showEffectiveSettings: () => showEffectiveSettings(tools),
    restartServer: () => server.restart(),
  };
  const showFailure = (error: unknown): void => {
    void window.showErrorMessage(`salt-lint: ${error instanceof Error ? error.message : String(error)}`);
  };
  context.subscriptions.push(
    log,
    tools.textReports,
    showStatus(server),
    adoptSaltFiles(server),
    // The server learns of trust only as it starts.
    workspace.onDidGrantWorkspaceTrust(() => server.restart().catch(showFailure)),
    ...Object.entries(actions).map(([name, action]) =>
      commands.registerCommand(`saltLint.${name}`, () => action().catch(showFailure)),
    ),
  );
  await server.restart().catch(showFailure);
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}

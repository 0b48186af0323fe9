export type { Host, ShellCheckOptions } from './host.ts';
export { serve } from './server.ts';
export { connectOverIpc, connectOverStreams } from './transport.ts';

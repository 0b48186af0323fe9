// The start of the command's second thread.
import { parentPort, workerData } from 'node:worker_threads';
import { loadBundle } from './load-bundle.ts';

const { doShare } = loadBundle(__dirname).bundle;
void doShare(workerData as Parameters<typeof doShare>[0]).then((parcel) => parentPort?.postMessage(parcel));

export { revealedRelease, type RevealedRelease } from './revealed-release.ts';

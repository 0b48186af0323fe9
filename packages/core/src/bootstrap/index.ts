export type { UserPlatforms } from './configuration.ts';

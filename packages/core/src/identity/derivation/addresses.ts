import type { Facts } from '../host.ts';
import type { Era } from './eras.ts';

const IPV4 = /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)$/;
const PRIVATE = /^(?:10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.)/;

export function isIpv4(text: string): boolean {
  return IPV4.test(text);
}

export function isPrivate(address: string): boolean {
  return PRIVATE.test(address);
}

/** The addresses that may become an ID, in the era's order. */
export function usableAddresses({ addresses }: Facts, { addressOrder }: Era): string[] {
  const usable = addresses.filter(
    (address, index) => isIpv4(address) && !address.startsWith('127.') && addresses.indexOf(address) === index,
  );
  return addressOrder === 'number' ? usable.sort((a, b) => numberOf(a) - numberOf(b)) : usable.sort();
}

function numberOf(address: string): number {
  return address.split('.').reduce((total, part) => total * 256 + Number(part), 0);
}

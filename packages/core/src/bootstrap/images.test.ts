import { expect, it } from 'vitest';
import { platformOfImage } from './images.ts';
import { builtInPlatforms } from '../knowledge/platforms.ts';

it.each([
  ['debian-12-x64', 'debian:12:x86_64'],
  ['Debian 9', 'debian:9:x86_64'],
  ['local:vztmpl/debian-12-standard_12.2-1_amd64.tar.zst', 'debian:12:x86_64'],
  ['debian-bookworm', 'debian:12:x86_64'],
  ['ubuntu-2204-lts', 'ubuntu:22.04:x86_64'],
  ['ubuntu-minimal-2404-noble-arm64', 'ubuntu:24.04:aarch64'],
  ['Canonical|UbuntuServer|18.04-LTS|latest', 'ubuntu:18.04:x86_64'],
  ['al2023-ami-2023.3.20240108.0-kernel-6.1-arm64', 'amazon:2023:aarch64'],
  ['amzn2-ami-hvm-2.0', 'amazon:2:x86_64'],
  ['amzn-ami-hvm-2018.03', 'amazon:1:x86_64'],
  ['centos-stream-9', 'centos-stream:9:x86_64'],
  ['linode/centos7', 'centos:7:x86_64'],
  ['rockylinux-9-x64', 'rocky:9:x86_64'],
  ['sles-15-sp5-v20240101', 'sles:15.5:x86_64'],
  ['archlinux', 'arch:rolling:x86_64'],
  ['ami-0a1b2c3d', undefined],
  ['debian-template', undefined],
  ['debian-8', undefined],
  ['centos-7-to-rocky-9', undefined],
  ['portal-2', undefined],
  ['ami-0a1b2c3d-x86_64-arch', undefined],
])('takes %s for %s', (image, id) => {
  expect(platformOfImage(image, builtInPlatforms())?.id).toBe(id);
});

import { statfsSync } from 'node:fs';
import { attempt } from '../../base/errors.js';

/** The file systems that others can change behind the kernel's back, by their type in `statfs`. */
const SHARED_FILE_SYSTEMS = new Map([
  [0x6969, 'NFS'],
  [0x517b, 'SMB'],
  [0xfe534d42, 'SMB'],
  [0xff534d42, 'CIFS'],
  [0x65735546, 'FUSE'],
  [0x01021997, '9P'],
  [0x786f4256, 'VirtualBox'],
  [0x6a656a63, 'Docker Desktop'],
  [0x00c36400, 'Ceph'],
  [0x5346414f, 'AFS'],
  [0x0bd00bd0, 'Lustre'],
  [0x53464846, 'WSL'],
]);

/** Why a change in this folder may be finished before its event can be read, if it may. */
export function whyEventsAreLate(folder: string): string | undefined {
  if (process.platform !== 'linux') return 'File events come late on this operating system.';
  const name = SHARED_FILE_SYSTEMS.get((attempt(() => statfsSync(folder).type) ?? 0) >>> 0);
  return name && `File events are not reliable on a ${name} mount.`;
}

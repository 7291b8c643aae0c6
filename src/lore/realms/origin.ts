// The address of a repository's `origin`, and which spellings of it name the same repository.
import { attempt } from '../../base/errors.js';

const URL_FORM = /^(?!file:)\w[\w+]*:\/\/(?:[^/]*@)?(\[[^\]]*\]|[^/:]*)(?::\d*)?\/+(.*)/i;
/** `git@host:team/app`. One letter before the colon is a drive. */
const SCP_FORM = /^(?:[^@/]+@)?([^/\\:]{2,}):(?!\/\/)\/?(.*)/;

/** Each brings one more spelling of `host/path` to the usual one. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  // ssh.github.com/team/app
  [/^(?:ssh|altssh|www)\.(?=[^/]+\.)/, ''],
  // Azure DevOps over SSH: ssh.dev.azure.com:v3/team/project/app
  [/^(?:dev\.azure|vs-ssh\.visualstudio)\.com\/v3\//, 'dev.azure.com/'],
  // team.visualstudio.com/DefaultCollection/project/_git/app
  [/^([^./]+)\.visualstudio\.com\/(?:defaultcollection\/)?/, 'dev.azure.com/$1/'],
  // A repository that is named like its project: dev.azure.com/team/_git/app
  [/^(dev\.azure\.com\/[^/]+)\/_git\/([^/]+)$/, '$1/$2/$2'],
  [/\/_(?:git|ssh)\//, '/'],
  // Bitbucket Server over HTTPS: host/bitbucket/scm/project/app. On GitLab, `scm` would be a group.
  [/^((?![^/]*gitlab)[^/]+)\/(?:[^/]+\/)?scm(?=\/[^/]+\/[^/]+$)/, '$1'],
];

export function originIn(config: string): string | undefined {
  const section = /^\s*\[remote "origin"\]([^]*?)(?=^\s*\[|(?![^]))/m.exec(config)?.[1] ?? '';
  const url = /^\s*url\s*=\s*"?([^"\r\n]+)/im.exec(section)?.[1]?.trim();
  // A relative path names no one place.
  return !url || url.startsWith('.') ? undefined : withoutCredentials(url);
}

export const withoutCredentials = (url: string): string =>
  url.replace(/(?<=:\/\/)[^/]*@/, '').replace(/(\/?\.git)?\/*$/i, '');

/** Equal for all the addresses of one repository. */
export function originKey(url: string): string {
  const [, host, path = ''] = URL_FORM.exec(url) ?? SCP_FORM.exec(url) ?? [];
  if (host === undefined) return url.replace(/^file:\/\//, '');
  const plain = `${host}/${attempt(() => decodeURIComponent(path)) ?? path}`.toLowerCase();
  return RESPELLINGS.reduce((key, [pattern, replacement]) => key.replace(pattern, replacement), plain);
}

export const isSameOrigin = (a: string | undefined, b: string | undefined): boolean =>
  a !== undefined && b !== undefined && originKey(a) === originKey(b);

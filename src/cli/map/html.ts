import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { builtPath } from '../../base/assets.js';
import type { MapData } from './data.js';

const built = (name: string) => readFileSync(builtPath('map', name), 'utf8');

const hashOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** Maps that are already on users' disks must go on matching. Git may have changed their line ends. */
const MAP_START = /^<!doctype html>\s+<html lang="en">\s+<head>\s+(?:<meta [^>]*>\s+)+<title>LoreGrep map<\/title>/;

export const startsLikeMap = (text: string): boolean => MAP_START.test(text);

/** Everything that comes from the workspace is in one Base64 block, so none of it can be read as markup. */
export function htmlOf(data: MapData): string {
  const [script, style] = [built('main.js'), built('style.css')];
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>LoreGrep map</title>
<style>${style}</style>
</head>
<body>
<noscript>This map needs JavaScript.</noscript>
<script id="data" type="application/gzip">${gzipSync(JSON.stringify(data)).toString('base64')}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}

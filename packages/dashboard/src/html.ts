import { createHash } from 'node:crypto';
import script from './page/main.ts?standalone';
import style from './page/style.css?text';
import type { Snapshot } from './snapshot.ts';
import { commandLine } from './summary.ts';

const START = '<!doctype html>\n<html lang="en" data-keelson-dashboard>';
const allowed = (source: string) => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** Whether `renderPage` wrote this text. */
export const isPage = (text: string): boolean => text.startsWith(START);

/** One file that loads nothing. Stored text is only ever data in it, and its policy lets no other script run. */
export function renderPage(snapshot: Snapshot): string {
  // A browser hashes the text after it has turned CRLF into LF.
  const css = style.replaceAll('\r', '');
  return `${START}
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${allowed(script)}; style-src ${allowed(css)}; base-uri 'none'">
<title>Keelson</title>
<style>${css}</style>
<body>
<noscript>This page needs JavaScript. <code>${escaped(commandLine(snapshot, 'status --markdown'))}</code> gives the summary as text.</noscript>
<script type="application/json" id="snapshot">${JSON.stringify(snapshot).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`;
}

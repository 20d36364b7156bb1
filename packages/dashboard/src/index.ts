export { takeSnapshot, writeDashboard } from './dashboard.ts';
export { isPage, renderPage } from './html.ts';
export { renderMarkdown } from './markdown.ts';
export type { Snapshot } from './snapshot.ts';

// What describes memory without opening it. The command line loads this at every start, so it stays small.
export { parseDate } from './dates.ts';
export { renderHandoff } from './handoff-text.ts';
export { whyRetired } from './marks.ts';
export { confidences, recordTypes, schemas as memorySchemas } from './schemas.ts';

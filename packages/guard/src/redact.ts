// An entry of its own, because it needs no Node API.
export { redact } from './scan/credentials.ts';

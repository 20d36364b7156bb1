// An entry of its own, because it needs no Node API.
export { redact, redactVariables } from './scan/credentials.ts';

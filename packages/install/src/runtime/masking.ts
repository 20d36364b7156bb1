// The shapes of secrets, in a chunk that is loaded only to log an error.
export { redact } from '@keelson/guard/redact';

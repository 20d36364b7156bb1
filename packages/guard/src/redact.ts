// An entry of its own, because it needs no Node API.
export { credentialsIn, holdsCredential, passwordIn, redact, redactVariables } from './scan/credentials.ts';
export { isSecretName } from './scan/names.ts';

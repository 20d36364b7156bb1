export { type Claim, checkClaims } from './claims/claims.ts';
export { type History, learnFromHistory } from './history.ts';
export { type Stack, schemas as insightSchemas } from './schemas.ts';
export { driftOf, findStack, storedStack, storeStack, suggestedProfile } from './stack.ts';
export { type Trace, type Trail, trace, traceMermaid } from './trace/trace.ts';

export { checkClaims, findBrokenClaims } from './claims/claims.ts';
export type { Claim } from './claims/suspect.ts';
export { type History, learnFromHistory } from './history/learn.ts';
export { learnStack } from './learn-stack.ts';
export { proposedOracles } from './oracles.ts';
export { type Stack, schemas as insightSchemas } from './schemas.ts';
export { driftOf, findStack, storedStack, storeStack, suggestedProfile } from './stack.ts';
export { traceMermaid } from './trace/mermaid.ts';
export { type Trace, type Trail, trace } from './trace/trace.ts';

// The checks that rules carry. Hooks load this entry, so it leaves out all that plans or writes.
export { checksIn, type FoundChecks, type RuleCheck, readChecks } from './checks/find.ts';
export { expressionOf, patternFault } from './checks/patterns.ts';
export { exemptFiles } from './checks/places.ts';

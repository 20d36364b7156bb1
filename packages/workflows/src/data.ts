// Schemas, and readers of plain data. None of it loads memory or a validator, so it is cheap at start-up.
export { readAliases } from './aliases.ts';
export { patchedFiles, patchOf } from './patches.ts';
export { currentStep, fieldsOf, thoughtHeading } from './run-parts.ts';
export { risks, schemas as workflowSchemas } from './schemas.ts';

export { cancelRun, type Session, thoughtHeading } from './closing.ts';
export { type Definitions, stepsOf, workflowProblems } from './definition.ts';
export { advance, fieldsOf, signOff, startWorkflow } from './engine.ts';
export {
  applyProposal,
  approveProposal,
  listProposals,
  propose,
  readProposal,
  rejectProposal,
  rollBackProposal,
} from './evolution.ts';
export { type Proposal, type Run, type RunStep, risks, schemas as workflowSchemas, type Workflow } from './schemas.ts';
export { currentStep, openRuns, readRun, requireOpen, runStatus } from './store.ts';
export { think } from './thinking.ts';

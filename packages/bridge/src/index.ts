export { type Agent, findAgent, listAgents } from './agents.ts';
export { mergeReports, parseReport, verifyReport } from './findings.ts';
export { applyJob, cancelJob, cleanUpJobs, type JobRequest, listJobs, prepareJob, readJob } from './jobs.ts';
export { writes } from './prompt.ts';
export { type Finding, type Job, type Mode, modes, type Report, schemas as bridgeSchemas } from './schemas.ts';
export { commandsIn } from './screen.ts';
export { runJob } from './supervise.ts';

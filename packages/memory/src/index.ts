export { listRecords, type Shown, type Summary, showEntry } from './browse.ts';
export { type Candidate, eraseCandidates, offerCandidates } from './candidates.ts';
export { type Place, parsePlace } from './citations.ts';
export { committedFiles } from './commits.ts';
export { type Concepts, conceptsOf } from './concepts.ts';
export { type Consolidation, consolidate } from './consolidate.ts';
export { parseDate } from './dates.ts';
export { type Ageing, ageingOf, markRead } from './decay.ts';
export {
  type Amendment,
  amendRecord,
  archiveRecord,
  type Changed,
  checksumOf,
  type Edit,
  editRecord,
  moveRecord,
} from './edit.ts';
export { type Entry, isBookkeeping, isVault, type MemoryOptions, titleOf, VAULT_FILE } from './entry.ts';
export { entryFile, exportMemory, exportToFile, type ForeignEntry, handoffFiles } from './export.ts';
export { documentOf } from './files.ts';
export { type Admission, approveNote, approveNotes, type GateOptions, remember } from './gate.ts';
export { type HandoffReport, listHandoffs, readHandoff, showHandoff, writeHandoff } from './handoff.ts';
export { renderHandoff } from './handoff-text.ts';
export { type Imported, importRecords } from './import.ts';
export { isRetired, type Marks, whyRetired } from './marks.ts';
export { findEntry, listEntries, type Memory, openMemory } from './memory.ts';
export type { NoteInput } from './notes.ts';
export { type PackPlan, packDestination, packProblems, planPack } from './pack-upkeep.ts';
export { type PackFile, packOf, shelfOf } from './packs.ts';
export { promoteRecord } from './promote.ts';
export {
  embedMemory,
  overlapOf,
  playbooksFor,
  type Recalled,
  type RecallOptions,
  recall,
  STALE_FACTOR,
  type State,
  statesOf,
} from './recall.ts';
export { formerNames } from './renames.ts';
export { type Merge, type RepairOptions, repairConcepts } from './repair.ts';
export { outdatedLast } from './rivals.ts';
export { confidences, type Handoff, recordTypes, schemas as memorySchemas } from './schemas.ts';
export { type Captures, type Found, type MemorySearch, searchMemory, setUpEmbeddings } from './search.ts';
export { citationsBrokenBy, type StaleCitation } from './staled.ts';
export { hasPlaybooks, noteSubjects, recordsAbout } from './subjects.ts';
export { type Suggestion, suggestNote } from './suggest.ts';
export { currentTask } from './task-names.ts';
export { addTaskNote, closeTask, wrapTask } from './tasks.ts';
export { type Triage, triageNotes } from './triage.ts';
export { type Maintenance, maintainMemory, type Review, reviewMemory } from './upkeep.ts';
export { CONFIRMATIONS_FOR_A_RULE, confirmRecord, type Verified, verifyRecords } from './verify.ts';
export { checkText } from './write.ts';

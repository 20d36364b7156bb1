// What readers of a host's transcripts and memory share. It loads a Markdown parser, so import it only from a reader.
// The parsers are built into this entry, as their 45 packages would add 5 MB to the install of every adapter.
export type { HistoryRequest, HostHistory, HostNote, PastConversation, Step } from '@keelson/core';
export { attempt, changedFiles, entriesOf, foldersIn, isInProject, readEach } from './history/files.ts';
export { notesIn, notesInFolder } from './history/notes.ts';
export { type Recorder, recorder } from './history/recorder.ts';
export { isSlashCommand, objectsIn, textOf, withoutElements } from './history/text.ts';

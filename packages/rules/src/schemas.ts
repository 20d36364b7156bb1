import { activations, type Infer, schema } from '@keelson/core';

const { text, filled, flag, integer, anything, choice, list, table, object } = schema;

const version = integer('The format version of this file.', 1);
const hosts = list(text(), 'The hosts that need it. Empty when all do.');
const jsonPath = list(text());

const ownedFile = object(
  { hash: text('Of the text as generated, however it is formatted. Empty for a list that branches add to.'), hosts },
  { rule: text('In version 1, the rule that it was compiled from.') },
);

const ownedBlock = object(
  { hosts, sections: list(text(), 'The parts of the block, in order. Version 2 leaves the rules out.') },
  { separator: text('What was added between the hand-written text and the block. Absent if there was no file.') },
);

const ownedEntry = object({
  path: jsonPath,
  value: anything(),
  as: choice(['key', 'item', 'default', 'header']),
  hosts,
});

const ownedSettings = object(
  {
    entries: list(ownedEntry),
    containers: list(
      object(
        { path: jsonPath },
        { was: text('Its brackets and spacing before Keelson added to it. Absent if Keelson made it.') },
      ),
      'The objects and lists that had no entry before.',
    ),
  },
  { created: flag('Whether Keelson made the file.') },
);

const settings = table(ownedSettings, 'Settings files that hold entries of Keelson, by path.');

const manifest = object(
  {
    version,
    files: table(ownedFile, 'Generated files, by path. Copies of rules are known by their notice instead.'),
    blocks: table(ownedBlock, 'Files that hold a generated block, by path.'),
    settings,
  },
  {
    keelson: text('The version of Keelson that last wrote the project.'),
    copies: table(hosts, 'The folders that may hold copies of rules.'),
  },
);

const carried = object(
  {},
  {
    version: integer('The format version of this file, alone on the first line.', 1),
    file: text('A generated file that gives an asset to a host.'),
    hash: text('Of its content as generated, however it is formatted.'),
    hosts,
  },
);

const written = object({
  version,
  texts: table(list(text()), 'Hashes of the texts that were last generated here, by source or generated file.'),
  settings,
});

const ending = object({ was: text('From the block to the end of the file.'), now: text('What took its place.') });

const originals = object(
  { version, files: table(text(), 'The exact text of each adopted file, by path.') },
  { endings: table(ending, "The files from which an imported tool's block was taken, by path.") },
);

const check = object(
  {},
  {
    code: filled('Forbidden syntax, as an ast-grep pattern.'),
    text: filled('A forbidden regular expression.'),
    command: filled('A forbidden program and its leading words.'),
    with: filled('A glob that has to change whenever a file under "paths" does.'),
  },
);

const rule = object(
  {},
  {
    description: text('What the rule is about. An agent chooses a requested rule by it.'),
    when: choice(activations, 'The default is "paths" when there are paths, and otherwise "always".'),
    paths: list(filled(), 'Globs, relative to the project root.'),
    hosts: list(filled(), 'The ids of the hosts that get the rule. The default is all.'),
    required: flag('In a preset, a project can neither switch it off nor override it.'),
    check: list(check, 'What a program holds each change to.'),
  },
);

/** As it is read, with the files that carry assets among the others. */
export type Manifest = Omit<Infer<typeof manifest>, 'files'> & { files: Record<string, OwnedFile> };
export type OwnedFile = Infer<typeof ownedFile> & { isCarried?: boolean; mergedHashes?: string[] };
export type CarriedLine = Infer<typeof carried>;
export type Originals = Infer<typeof originals>;
export type OwnedBlock = Infer<typeof ownedBlock>;
export type OwnedEntry = Infer<typeof ownedEntry>;
export type OwnedSettings = Infer<typeof ownedSettings>;

export type Written = Infer<typeof written>;

export const schemas = { manifest, carried, originals, rule, written };

// Proposed changes to the project's own skills, workflows, aliases and rules.
import { join } from 'node:path';
import {
  applyChanges,
  type Change,
  clip,
  errorMessage,
  fingerprint,
  formatJson,
  KeelsonError,
  layout,
  lineEndingOf,
  listFolder,
  localFile,
  type Profile,
  parseStored,
  plainText,
  readSigned,
  readText,
  requireConfig,
  slug,
  writablePath,
  writeSigned,
} from '@keelson/core';
import { withLock } from '@keelson/core/lock';
import { checkText, remember } from '@keelson/memory';
import { type Proposal, risks } from './schemas.ts';
import validators from './schemas.ts?validators';
import type { Session } from './session.ts';

type Risk = Proposal['risk'];
/** Validates and compiles the project as it is now, and throws if it cannot. */
type Compile = () => Promise<void>;

const LEAST_RISK: [place: string, risk: Risk][] = [
  [layout.aliases, 'low'],
  ...[layout.skills, layout.agents, layout.workflows, layout.lenses].map((folder): [string, Risk] => [
    `${folder}/`,
    'medium',
  ]),
  [`${layout.rules}/`, 'high'],
];
const SIGN_OFF_FROM: Record<Profile, Risk> = { hobby: 'high', startup: 'medium', enterprise: 'low', critical: 'low' };

const fileOf = (id: string) => `${layout.proposals}/${id}.json`;
const textOf = (root: string, path: string) => readText(join(root, path), path);
const inTurn = <Result>({ memory }: Session, work: () => Promise<Result>) =>
  withLock(localFile(memory.root, 'proposals.lock'), work);

/** It follows links, and runs again before every write, because a proposal's file can come from anyone. */
function riskOf(root: string, { changes, risk }: Pick<Proposal, 'changes' | 'risk'>): Risk {
  const floors = changes.map(({ path }) => {
    const real = writablePath(root, path);
    const floor = LEAST_RISK.find(([place]) => (place.endsWith('/') ? real.startsWith(place) : real === place))?.[1];
    if (floor) return floor;
    throw new KeelsonError(
      {
        file: path,
        message: 'A proposal cannot change this.',
        remedy: `It may change only ${LEAST_RISK.map(([place]) => place).join(', ')}.`,
      },
      'refused',
    );
  });
  return risks.findLast((level) => level === risk || floors.includes(level)) ?? 'high';
}

/** The proposal with this id. */
export function readProposal(root: string, id: string): Proposal {
  const text = /^[\p{L}\p{M}\p{N}-]+$/u.test(id) ? textOf(root, fileOf(id)) : undefined;
  if (text === undefined)
    throw new KeelsonError({ message: `There is no proposal "${id}".`, remedy: 'See `keelson evolve list`.' });
  return { ...parseStored<Proposal>(text, fileOf(id), validators.proposal), id };
}

/** All of a project's proposals, in any state. */
export function listProposals(root: string): Proposal[] {
  return listFolder(join(root, layout.proposals)).flatMap(({ name }) =>
    name.endsWith('.json') ? [readProposal(root, name.slice(0, -5))] : [],
  );
}

function requireState(root: string, id: string, state: Proposal['state']): Proposal {
  const proposal = readProposal(root, id);
  if (proposal.state === state) return proposal;
  throw new KeelsonError({ message: `The proposal ${id} is ${proposal.state}.` }, 'refused');
}

async function recordStep(
  { memory, gate }: Session,
  proposal: Proposal,
  step: string,
  state = proposal.state,
  detail?: string,
): Promise<Proposal> {
  const next = { ...proposal, state, history: [...proposal.history, { at: new Date().toISOString(), step, detail }] };
  const path = fileOf(proposal.id);
  applyChanges(memory.root, [{ path, before: textOf(memory.root, path), after: formatJson(next) }]);
  const text = [
    `A change to ${proposal.changes.map((change) => change.path).join(', ')} was ${step}: ${proposal.reason}`,
    detail,
  ]
    .filter(Boolean)
    .join('\n\n');
  await remember(
    memory,
    { text, title: `${step}: ${proposal.id}`, type: 'episode', via: 'evolve', thread: proposal.id },
    gate,
  );
  return next;
}

/** Stores a proposal to give files a new text, or with undefined to delete them. Nothing else changes. */
export async function propose(
  session: Session,
  reason: string,
  files: Record<string, string | undefined>,
  stated: Risk = 'low',
): Promise<Proposal> {
  const { root } = session.memory;
  const risk = riskOf(root, { changes: Object.keys(files).map((path) => ({ path })), risk: stated });
  const plain = (text: string | undefined) => text && plainText(text);
  const changes = Object.entries(files)
    .map(([path, after]) => ({ path, before: plain(textOf(root, path)), after: plain(after) }))
    .filter(({ before, after }) => before !== after);
  if (changes.length === 0) throw new KeelsonError({ message: 'This would change nothing.' });
  await checkText({ reason, 'new text': changes.map(({ after }) => after) });
  const id = `${slug(reason, 30) || 'proposal'}-${crypto.randomUUID().slice(0, 6)}`;
  return recordStep(session, { version: 1, id, reason, risk, state: 'proposed', changes, history: [] }, 'proposed');
}

const approvalOf = ({ changes }: Proposal) => `approvals/${fingerprint(JSON.stringify(changes), 32)}.json`;

/** The approval is signed, and holds for exactly the changes in `seen`. */
export function approveProposal(session: Session, seen: Proposal): Promise<Proposal> {
  return inTurn(session, () => {
    const proposal = requireState(session.memory.root, seen.id, 'proposed');
    writeSigned(session.memory, approvalOf(seen), { version: 1, id: seen.id });
    return recordStep(session, proposal, 'approved');
  });
}

/** Writes the changes and compiles. If that fails, it puts the files back and returns the cause. */
async function attempt(root: string, wanted: Proposal['changes'], compile: Compile): Promise<string | undefined> {
  const changes = wanted.map(({ path, before, after }): Change => {
    const now = textOf(root, path);
    if ((now && plainText(now)) !== before)
      throw new KeelsonError(
        { file: path, message: 'This file has changed since.', remedy: 'Make a new proposal.' },
        'refused',
      );
    return { path, before: now, after: after?.replaceAll('\n', lineEndingOf(now ?? '')) };
  });
  applyChanges(root, changes);
  try {
    await compile();
    return undefined;
  } catch (error) {
    applyChanges(
      root,
      changes.map(({ path, before, after }) => ({ path, before: after, after: before })),
    );
    return clip(errorMessage(error), 2000);
  }
}

/** Applies a proposal if the profile, by default the project's, allows it. If `compile` throws, it is undone. */
export function applyProposal(
  session: Session,
  id: string,
  given: Profile | undefined,
  compile: Compile,
): Promise<Proposal> {
  const { root, env } = session.memory;
  return inTurn(session, async () => {
    const profile = given ?? requireConfig(root, env).profile;
    const proposal = requireState(root, id, 'proposed');
    const risk = riskOf(root, proposal);
    if (
      risks.indexOf(risk) >= risks.indexOf(SIGN_OFF_FROM[profile]) &&
      readSigned<{ id: string }>(session.memory, approvalOf(proposal))?.id !== id
    ) {
      throw new KeelsonError(
        {
          message: `In the ${profile} profile, a change of ${risk} risk needs sign-off.`,
          remedy: `A person has to run \`keelson evolve approve ${id}\`.`,
        },
        'refused',
      );
    }
    const failure = await attempt(root, proposal.changes, compile);
    return failure
      ? recordStep(session, proposal, 'undone after failing', 'rolled back', failure)
      : recordStep(session, proposal, 'applied', 'applied');
  });
}

/** Undoes an applied proposal, unless its files have changed since or `compile` throws without it. */
export function rollBackProposal(session: Session, id: string, compile: Compile): Promise<Proposal> {
  const { root } = session.memory;
  return inTurn(session, async () => {
    const proposal = requireState(root, id, 'applied');
    riskOf(root, proposal);
    const failure = await attempt(
      root,
      proposal.changes.map(({ path, before, after }) => ({ path, before: after, after: before })),
      compile,
    );
    if (failure)
      throw new KeelsonError(
        { message: `The project is not valid without this change, so it stays. ${failure}` },
        'refused',
      );
    return recordStep(session, proposal, 'rolled back', 'rolled back');
  });
}

/** Turns a proposal down. */
export async function rejectProposal(session: Session, id: string, reason: string): Promise<Proposal> {
  await checkText({ reason });
  return inTurn(session, () =>
    recordStep(session, requireState(session.memory.root, id, 'proposed'), 'rejected', 'rejected', reason),
  );
}

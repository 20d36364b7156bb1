// Assets in places from which none is carried. They are named, so that nothing stays behind in silence.
import { assetsOf, keyOf, type Source } from './asset.ts';
import type { Job } from './job.ts';

const NOT_A_PART = /(^|\/)(\.|(node_modules|vendor|tests?|__tests__|fixtures|testdata|templates?|examples?)(\/|$))/i;
const NESTED_SKILL = /^(.+)\/(\.[^/]+\/skills)\/([^/]+)\/skill\.md$/i;

function inSettings({ hosts, chosen }: Job): Source[] {
  return hosts.flatMap((host) =>
    (host.inSettings ?? []).map((stray) => ({
      ...stray,
      readers: chosen.filter((each) => each === host),
      gist: () => '',
      obstacle: "It is defined inside its host's settings. Give it a file of its own.",
    })),
  );
}

function inSubfolders({ team, hosts, chosen }: Job): Source[] {
  return team.under('.').flatMap((file): Source[] => {
    const found = file.includes('/skills/') && NESTED_SKILL.exec(file);
    if (!found) return [];
    const [, part = '', folder = '', name = ''] = found;
    if (!hosts.some(({ skills }) => skills?.folders.includes(folder)) || NOT_A_PART.test(part)) return [];
    const readers = chosen.filter(({ skills }) =>
      [...(skills?.folders ?? []), ...(skills?.borrows ?? [])].includes(folder),
    );
    return [
      {
        kind: 'skill',
        name,
        file,
        readers,
        gist: () => '',
        obstacle: 'It is for one folder, and a copy would be for the whole project.',
      },
    ];
  });
}

export function nameStrays(job: Job): void {
  const known = new Set(job.plan.assets.map(({ name }) => keyOf(name)));
  const strays = [...inSettings(job), ...inSubfolders(job)].filter(({ name }) => !known.has(keyOf(name)));
  for (const kind of ['skill', 'command', 'subagent'])
    assetsOf(
      job,
      strays.filter((stray) => stray.kind === kind),
    );
}

// Skills, specialists and the team's other assets, as outputs of a plan.
import { type AssetPlan, planAssets } from '@keelson/assets';
import {
  type Faults,
  filesOfSkill,
  readSkills,
  readSpecialists,
  skillFiles,
  specialistFiles,
} from '@keelson/content/skills';
import { attempt, type Config, type HostIdentity, isTrusted } from '@keelson/core';
import type { TeamFiles } from '@keelson/rules';
import type { Project } from './project.ts';

/** With `asRecorded`, the user's trust has no say, so the plan is the same on every machine. */
export function planContent(project: Project, config: Config, team: TeamFiles, asRecorded: boolean): AssetPlan {
  const { root, env, adapters, knownHosts } = project;
  const served = adapters.filter(({ id }) => config.hosts.includes(id));
  const everyHost: HostIdentity[] = [...knownHosts, ...adapters];
  const used = config.hosts.flatMap((id) => everyHost.findLast((host) => host.id === id) ?? []);
  const faults: Faults = { problems: [], warnings: [] };
  const skills = readSkills(root, config.skills, faults);
  const specialists = readSpecialists(root, config.specialists, faults);
  const isOwn = ({ own }: { own: boolean }) => own;
  const isStock = ({ own }: { own: boolean }) => !own;
  const stock = [
    ...skillFiles(skills.filter(isStock), used, served),
    ...specialistFiles(specialists.filter(isStock), served),
  ];

  const planned = planAssets(team, {
    carry: config.assets?.carry ?? config.inPlace === true,
    hosts: config.assets?.hosts,
    skills: skills.filter(isOwn).map((skill) => ({ ...skill, files: filesOfSkill(skill) })),
    subagents: specialists
      .filter(isOwn)
      .map((specialist) => ({ ...specialist, files: specialistFiles([specialist], served) })),
    reserved: stock.map(({ file }) => file),
    isTrusted: asRecorded ? undefined : (name, value) => attempt(() => isTrusted(root, env, name, value)) ?? false,
  });
  return {
    ...planned,
    files: [...stock, ...planned.files],
    settings: planned.settings.filter(({ host }) => served.some(({ id }) => id === host)),
    problems: [...faults.problems, ...planned.problems],
    warnings: [...faults.warnings, ...planned.warnings],
  };
}

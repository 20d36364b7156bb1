import { layout, type Problem } from '@keelson/core';
import type { TeamFiles } from '@keelson/rules';
import { type Asset, assetsOf } from './asset.ts';
import { carryCommand } from './commands/carry.ts';
import { type CommandSource, findCommands } from './commands/find.ts';
import { carryIgnoreLists } from './ignore.ts';
import { type Job, startJob } from './job.ts';
import { carryServers } from './servers/carry.ts';
import { carrySkill } from './skills/carry.ts';
import { findSkills, type SkillSource } from './skills/find.ts';
import { nameStrays } from './strays.ts';
import { carrySubagents } from './subagents/carry.ts';
import type { AssetOptions, AssetPlan } from './types.ts';

const MAX_NAMED = 3;

/** Hosts start both by one name, so they can conflict with each other. */
function carrySkillsAndCommands(job: Job): void {
  for (const asset of assetsOf<SkillSource | CommandSource>(job, [...findSkills(job), ...findCommands(job)])) {
    const { kind } = asset.report;
    const sources = asset.sources.filter((source) => source.kind === kind);
    if (kind === 'skill') carrySkill(job, { ...asset, sources } as Asset<SkillSource>);
    else carryCommand(job, { ...asset, sources } as Asset<CommandSource>);
  }
}

function cautionsOf({ cautions }: Job): Problem[] {
  return [...cautions].map(([message, files]) => {
    const [file, ...others] = new Set(files);
    const named =
      others.length > MAX_NAMED ? `${others.length} more, which \`keelson status\` names` : others.join(', ');
    return { file, message: others.length > 0 ? `${message} The same goes for ${named}.` : message };
  });
}

function idleLimits({ options, usedLimits }: Job): Problem[] {
  return Object.keys(options.hosts ?? {})
    .filter((key) => !usedLimits.has(key))
    .map((key) => ({
      file: layout.config,
      message: `"assets.hosts" names "${key}", and there is no such asset.`,
      remedy: 'Use its source or kind:name, as `keelson status` shows them.',
    }));
}

/** Finds the team's assets wherever a host keeps them, and plans what each chosen host needs to have them all. */
export function planAssets(team: TeamFiles, options: AssetOptions): AssetPlan {
  const job = startJob(team, options);
  for (const carry of [carrySkillsAndCommands, carrySubagents, carryServers, carryIgnoreLists]) carry(job);
  nameStrays(job);
  return { ...job.plan, warnings: [...job.plan.warnings, ...cautionsOf(job), ...idleLimits(job)] };
}

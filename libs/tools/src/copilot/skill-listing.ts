import { isManual, type SkillListing } from '@agentlint/harness/context/skill-listing';

/** As its CLI has it. */
export const SKILL_LISTING: SkillListing = {
  describe: ({ description = '' }, fields) => (isManual(fields) ? undefined : description),
  room: {
    limit: 15_000,
    unit: 'character',
    sizeOf: (name, description) =>
      `<skill>\n  <name>${name}</name>\n  <description>${description}</description>\n  <location>project</location>\n</skill>\n`
        .length,
    does: 'gives the model only the names of some',
  },
};

import { childOf, foldersUp, parentOf, type Workspace } from '@agentlint/engine';
import { byVersion, current } from '@agentlint/harness';
import { settingsAt } from '@agentlint/harness/context/reading';
import { tokensIn } from '@agentlint/harness/context/sizes';
import type { SkillListing } from '@agentlint/harness/context/skill-listing';
import { valueAt } from '@agentlint/syntax';
import { codexDocs } from './sources';

/** 2% of the window of most of its models. */
const DEFAULT_TOKENS = 5440;
const MOST_TOKENS = 10_000;
const LONGEST_DESCRIPTION = 1024;

const LISTS_DESCRIPTIONS = byVersion(
  codexDocs('skills'),
  { value: true, until: '0.150.0' },
  { value: false, since: '0.177.3' },
);

function configuredTokens(folder: string, workspace: Workspace): number | undefined {
  return foldersUp(folder).flatMap((one) => {
    const config = settingsAt(childOf(one, '.codex/config.toml'), 'codex-config', workspace);
    const tokens = valueAt(config, 'skills', 'max_context_tokens');
    return tokens?.type === 'number' && tokens.value > 0 ? Math.min(tokens.value, MOST_TOKENS) : [];
  })[0];
}

export function codexSkillListing(folder: string, workspace: Workspace): SkillListing {
  const hasDescriptions = current(LISTS_DESCRIPTIONS, workspace.toolVersionsIn(folder).codex);
  return {
    describe({ file, description = '' }) {
      const metadata = settingsAt(childOf(parentOf(file), 'agents/openai.yaml'), 'codex-skill-metadata', workspace);
      const isImplicit = valueAt(metadata, 'policy', 'allow_implicit_invocation');
      if (isImplicit?.type === 'boolean' && !isImplicit.value) return undefined;
      return hasDescriptions ? description.slice(0, LONGEST_DESCRIPTION) : '';
    },
    room: {
      limit: configuredTokens(folder, workspace) ?? DEFAULT_TOKENS,
      unit: 'token',
      sizeOf: (name, text) =>
        tokensIn(Buffer.byteLength(`- ${name}: ${text && `${text} `}(file: r1/${name}/SKILL.md)\n`)),
      ...(hasDescriptions ? { does: 'shortens their descriptions' } : { does: 'leaves some out', dropsNames: true }),
      remedy: "'skills.max_context_tokens' in .codex/config.toml makes more room, up to 10,000.",
    },
  };
}

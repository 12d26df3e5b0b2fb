import { fact, type Consequence } from '@agentlint/harness';
import { remark, type SettingsFormat } from '@agentlint/harness/settings/format';
import {
  ANY,
  BOOLEAN,
  each,
  either,
  listOf,
  NUMBER,
  object,
  OBJECT,
  oneOf,
  STRING,
  STRINGS,
} from '@agentlint/harness/shape';
import { lazy } from '@agentlint/syntax';
import { piPackage } from './sources';

// Sources: docs/settings.md and schemas/settings.schema.json in @earendil-works/pi-coding-agent 1.10.0.

/** The lists of paths from `.pi/`. */
export const RESOURCE_KEYS = ['extensions', 'skills', 'prompts', 'themes'];

const SPLITS_PATH = fact<Consequence>(
  { cost: 'entry-dropped', does: "takes each character for a path, and for a '/' searches the whole disk" },
  piPackage('dist/core/package-manager.js'),
);

const shape = lazy(() =>
  object({
    ...each(
      `$schema defaultModel defaultProvider deviceId externalEditor lastChangelogVersion sessionDir
      shellCommandPrefix shellPath theme trackingId`,
      STRING,
    ),
    ...each(
      `collapseChangelog enableAnalytics enableSkillCommands fullscreenCopyOnSelect hideThinkingBlock radiusIntroShown
      showCacheMissNotices showHardwareCursor websockets`,
      BOOLEAN,
    ),
    ...each('autocompleteMaxVisible editorPaddingX outputPad', NUMBER),
    ...each('defaultTools enabledModels extensions npmCommand prompts selfUpdateCommand themes', STRINGS),
    ...each('extensionChangelogVersions modelThinkingLevels', OBJECT),
    branchSummary: object({ reserveTokens: NUMBER, skipPrompt: BOOLEAN }),
    codemode: object({ mode: oneOf('on only'), inlineBudget: NUMBER }),
    compaction: object({ enabled: BOOLEAN, ...each('reserveTokens keepRecentTokens', NUMBER), modelOverrides: OBJECT }),
    defaultThinkingLevel: oneOf('off minimal low medium high xhigh max'),
    images: object(each('autoResize blockImages', BOOLEAN)),
    markdown: object({ codeBlockIndent: STRING, mermaid: oneOf('off final streaming') }),
    notices: object(each('cacheMisses cacheWarming compactionCosts reasoningDrops', BOOLEAN)),
    retry: object({
      enabled: BOOLEAN,
      ...each('maxRetries baseDelayMs maxAgentDelayMs maxDelayMs', NUMBER),
      provider: OBJECT,
    }),
    terminal: object({
      ...each('showImages clearOnShrink showTerminalProgress', BOOLEAN),
      ...each('hyperlinks trueColor', either(BOOLEAN, oneOf('auto'))),
      imageWidthCells: NUMBER,
      images: either(BOOLEAN, oneOf('kitty iterm2 auto')),
    }),
    thinkingBudgets: object(each('minimal low medium high', NUMBER)),
    warnings: object({ anthropicExtraUsage: BOOLEAN }),
    ...each('defaultProjectTrust httpProxy', ANY),
    ...each('steeringMode followUpMode queueMode', oneOf('all one-at-a-time')),
    ...each('httpIdleTimeoutMs websocketConnectTimeoutMs', either(NUMBER, oneOf('disabled'))),
    cacheWarming: oneOf('off streaming idle'),
    doubleEscapeAction: oneOf('fork tree none'),
    fullscreenExitOutput: oneOf('transcript resume-hint'),
    fullscreenScrollbar: oneOf('auto always hidden'),
    fullscreenWheelScrollLines: either(NUMBER, oneOf('auto')),
    packages: listOf(
      either(
        STRING,
        object(
          { source: STRING, autoload: BOOLEAN, ...each(RESOURCE_KEYS.join(' '), STRINGS) },
          { required: ['source'] },
        ),
      ),
    ),
    quietStartup: either(BOOLEAN, oneOf('header')),
    sessionShareDestination: oneOf('auto gist radius'),
    skills: either(STRINGS, OBJECT),
    transport: oneOf('auto sse websocket websocket-cached'),
    treeFilterMode: oneOf('default no-tools user-only labeled-only all'),
    tuiMode: oneOf('regular fullscreen'),
  }),
);

export const PI_SETTINGS: SettingsFormat = {
  get shape() {
    return shape();
  },
  onBadValue: fact(
    { cost: 'value-ignored', unconfirmed: true, does: 'may ignore or misread it' },
    piPackage('docs/settings.md'),
  ),
  onBadValueAt: (mismatch) =>
    mismatch.type === 'wrong-type' && mismatch.node.type === 'string' && RESOURCE_KEYS.includes(mismatch.path)
      ? SPLITS_PATH
      : undefined,
  serversBelongIn: "'mcpServers' in .pi/mcp.json",
  ineffective: [
    remark(
      'defaultProjectTrust httpProxy',
      "is not read from a project's settings",
      'Move it to ~/.pi/agent/settings.json.',
    ),
  ],
  meant: { model: 'defaultModel', provider: 'defaultProvider', thinkingLevel: 'defaultThinkingLevel' },
};

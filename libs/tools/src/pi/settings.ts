import { fact } from '@agentlint/harness';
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
import { piPackage } from './sources';

// Sources: docs/settings.md and schemas/settings.schema.json in @earendil-works/pi-coding-agent 1.10.0.

/** The lists of paths from `.pi/`. */
export const RESOURCE_KEYS = ['extensions', 'skills', 'prompts', 'themes'];

export const PI_SETTINGS: SettingsFormat = {
  shape: object({
    ...each(
      `$schema defaultModel defaultProvider defaultThinkingLevel deviceId externalEditor lastChangelogVersion sessionDir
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
    ...each(
      `branchSummary codemode compaction extensionChangelogVersions images markdown modelThinkingLevels notices retry
      terminal thinkingBudgets warnings`,
      OBJECT,
    ),
    ...each('defaultProjectTrust httpProxy', ANY),
    ...each('steeringMode followUpMode queueMode', oneOf('all one-at-a-time')),
    ...each('httpIdleTimeoutMs websocketConnectTimeoutMs', either(NUMBER, oneOf('disabled'))),
    cacheWarming: oneOf('off streaming idle'),
    doubleEscapeAction: oneOf('fork tree none'),
    fullscreenExitOutput: oneOf('transcript resume-hint'),
    fullscreenScrollbar: oneOf('auto always hidden'),
    fullscreenWheelScrollLines: either(NUMBER, oneOf('auto')),
    packages: listOf(either(STRING, OBJECT)),
    quietStartup: either(BOOLEAN, oneOf('header')),
    sessionShareDestination: oneOf('auto gist radius'),
    skills: either(STRINGS, OBJECT),
    transport: oneOf('auto sse websocket websocket-cached'),
    treeFilterMode: oneOf('default no-tools user-only labeled-only all'),
    tuiMode: oneOf('regular fullscreen'),
  }),
  onBadValue: fact(
    { cost: 'value-ignored', unconfirmed: true, does: 'may ignore or misread it' },
    piPackage('docs/settings.md'),
  ),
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

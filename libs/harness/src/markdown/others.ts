import { ANY, each, either, listOf, oneOf, STRING, STRING_OR_STRINGS } from '../shape';
import { CLINE_RULES, KIRO_STEERING, piPackage, WINDSURF_RULES } from '../sources';
import { foreignKeys, type Component } from './component';

export const WINDSURF_RULE_LIMIT = 12_000;

export const PI_PROMPT: Component = {
  noun: 'prompt',
  source: piPackage('docs/prompt-templates.md'),
  unread: 'cannot read its fields',
  parserKnown: true,
  keys: { description: STRING, 'argument-hint': either(STRING, listOf(ANY)) },
  // Extensions read keys of their own.
  otherKeys: 'open',
};

export const WINDSURF_RULE: Component = {
  noun: 'rule',
  source: WINDSURF_RULES,
  unread: "may not see the rule's trigger",
  parserKnown: false,
  keys: { trigger: oneOf('always_on glob model_decision manual'), globs: STRING_OR_STRINGS, description: STRING },
  foreign: {
    ...foreignKeys('paths applyTo fileMatchPattern', {
      meant: 'globs',
      effect: 'the rule is not attached to those files',
    }),
    ...foreignKeys('alwaysApply inclusion', { meant: 'trigger', effect: 'it does not decide when the rule applies' }),
  },
};

export const CLINE_RULE: Component = {
  noun: 'rule',
  source: CLINE_RULES,
  unread: "may not see the rule's paths",
  parserKnown: false,
  keys: { paths: STRING_OR_STRINGS },
  foreign: foreignKeys('globs applyTo fileMatchPattern', {
    meant: 'paths',
    effect: 'the rule is likely always active',
  }),
};

export const KIRO_RULE: Component = {
  noun: 'rule',
  source: KIRO_STEERING,
  unread: 'does not see the inclusion mode',
  parserKnown: false,
  keys: {
    inclusion: oneOf('always fileMatch auto manual'),
    fileMatchPattern: STRING_OR_STRINGS,
    ...each('name description', STRING),
  },
  foreign: {
    ...foreignKeys('globs paths applyTo', { meant: 'fileMatchPattern', effect: 'the file is not tied to those paths' }),
    ...foreignKeys('alwaysApply trigger', { meant: 'inclusion', effect: 'the file is always included' }),
  },
};

/** For the kinds that choose a mode with one key: what each mode needs besides. */
export const MODES: Readonly<Record<string, { key: string; needs: Readonly<Record<string, readonly string[]>> }>> = {
  'windsurf-rule': { key: 'trigger', needs: { glob: ['globs'], model_decision: ['description'] } },
  'kiro-steering': { key: 'inclusion', needs: { fileMatch: ['fileMatchPattern'], auto: ['name', 'description'] } },
};

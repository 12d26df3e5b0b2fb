import { ANY, each } from '../shape';
import { cursorDocs } from '../sources';
import { foreignKeys, type Component } from './component';

export const CURSOR_INSTRUCTIONS_LIMIT = 102_400;

export const CURSOR_RULE: Component = {
  noun: 'rule',
  source: cursorDocs('rules'),
  unread: 'drops the rule',
  parserKnown: true,
  // The header is not YAML, so the cursor rules judge the values.
  keys: each('description globs alwaysApply metadata', ANY),
  foreign: foreignKeys('paths applyTo fileMatchPattern', {
    meant: 'globs',
    effect: 'the rule is not attached to those files',
  }),
};

export const CURSOR_AGENT: Component = {
  noun: 'agent',
  source: cursorDocs('subagents'),
  unread: "may ignore the agent's fields",
  parserKnown: false,
  keys: each('name description model', ANY),
  otherKeys: 'open',
};

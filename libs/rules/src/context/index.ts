import budget from './budget';
import divergedMcpServer from './diverged-mcp-server';
import divergedRule from './diverged-rule';
import divergedSkill from './diverged-skill';
import listingCut from './listing-cut';
import loadedTwice from './loaded-twice';
import unseenInstructions from './unseen-instructions';

export const CONTEXT_RULES = [
  budget,
  divergedMcpServer,
  divergedRule,
  divergedSkill,
  listingCut,
  loadedTwice,
  unseenInstructions,
];

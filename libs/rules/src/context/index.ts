import budget from './budget';
import codexLimit from './codex-limit';
import divergedMcpServer from './diverged-mcp-server';
import divergedSkill from './diverged-skill';
import unseenInstructions from './unseen-instructions';

export const CONTEXT_RULES = [budget, codexLimit, divergedMcpServer, divergedSkill, unseenInstructions];

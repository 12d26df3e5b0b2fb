import budget from './budget';
import divergedMcpServer from './diverged-mcp-server';
import divergedSkill from './diverged-skill';
import unseenInstructions from './unseen-instructions';

export const CONTEXT_RULES = [budget, divergedMcpServer, divergedSkill, unseenInstructions];

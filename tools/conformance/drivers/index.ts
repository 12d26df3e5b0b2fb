import type { ToolName } from '../observation';
import { claude } from './claude';
import { codex } from './codex';
import { copilot } from './copilot';
import type { Driver } from './driver';
import { gemini } from './gemini';
import { opencode } from './opencode';
import { pi } from './pi';

/** By the name of each tool's command. */
export const DRIVERS: Readonly<Record<ToolName, Driver>> = { claude, codex, gemini, opencode, copilot, pi };

export function toolNamed(name: string): ToolName {
  if (Object.hasOwn(DRIVERS, name)) return name as ToolName;
  throw new Error(`There is no tool '${name}'. The tools are ${Object.keys(DRIVERS).join(', ')}.`);
}

import type { Source } from '@agentlint/engine';
import { page } from '@agentlint/harness/sources';

export const cursorDocs = (path: string): Source => page(`Cursor docs, ${path}`, `https://cursor.com/docs/${path}`);

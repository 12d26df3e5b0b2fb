import { lazy } from '@agentlint/syntax';

const crypto = lazy(() => require('node:crypto') as typeof import('node:crypto'));

export function digestOf(content: string | Buffer): string {
  return crypto().createHash('sha256').update(content).digest('hex').slice(0, 32);
}

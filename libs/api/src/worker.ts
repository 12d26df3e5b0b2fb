import { openSession, workOn, type Chunks, type Job, type SessionOptions } from '@agentlint/api';

/** The entry of a piscina thread. */
export default function checkChunks(job: Job<SessionOptions>): Promise<Chunks> {
  return workOn(job, openSession(job.options).checkHere);
}

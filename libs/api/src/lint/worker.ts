import {
  openSession,
  setCompilerFlags,
  workOn,
  type Assignment,
  type Finished,
  type SessionOptions,
} from '@agentlint/api';

/** The entry of a piscina thread. */
export default function checkChunks({ job, compilerFlags }: Assignment<SessionOptions>): Promise<Finished> {
  setCompilerFlags(compilerFlags);
  return workOn(job, openSession(job.options));
}

// Group commit: jobs that arrive while the database is busy share the next transaction, and so one disk flush.

type Waiting<Job, Result> = { job: Job; resolve: (result: Result | Promise<Result>) => void };

type Plan<Job, Result> = {
  /** Does all of the jobs or none, and gives their results in order. */
  commit: (jobs: Job[]) => Promise<Result[]>;
  mayJoin: (job: Job, others: Job[]) => boolean;
};

export class BatchedCommit<Job, Result> {
  private waiting: Waiting<Job, Result>[] = [];
  private isBusy = false;

  constructor(private readonly plan: Plan<Job, Result>) {}

  run(job: Job): Promise<Result> {
    if (!this.isBusy) setImmediate(() => void this.commitNext());
    this.isBusy = true;
    return new Promise((resolve) => this.waiting.push({ job, resolve }));
  }

  private async commitNext(): Promise<void> {
    const jobs: Job[] = [];
    const group: Waiting<Job, Result>[] = [];
    for (const next of this.waiting.splice(0)) {
      if (jobs.length > 0 && !this.plan.mayJoin(next.job, jobs)) this.waiting.push(next);
      else {
        jobs.push(next.job);
        group.push(next);
      }
    }
    const results = this.plan.commit(jobs);
    group.forEach(({ job, resolve }, index) => {
      const shared = results.then((all) => all[index] as Result);
      // If the batch fails, each job is retried alone, so that a bad one does not fail the others.
      resolve(jobs.length > 1 ? shared.catch(() => this.commitAlone(job)) : shared);
    });
    await results.catch(() => {});
    this.isBusy = this.waiting.length > 0;
    if (this.isBusy) setImmediate(() => void this.commitNext());
  }

  private async commitAlone(job: Job): Promise<Result> {
    return (await this.plan.commit([job]))[0] as Result;
  }
}

package roverlab.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.store.DataFolder;
import roverlab.web.Await;

/** The ticks are given by hand, each once the jobs' threads have followed the last. */
@Timeout(60)
class CoresTest {
  private static final int CORES = 2;

  @TempDir Path folder;
  private final Cores cores = new Cores(CORES);
  private final List<Work> jobs = new ArrayList<>();

  @AfterEach
  void endJobs() {
    jobs.forEach(job -> job.cancel(RunEnded.stopped(Text.of("Stopped."))));
  }

  @Test
  void shortJobsDoNotQueueWhileTheCoresStandIdle() {
    addPaused(40, false);
    for (int tick = 0; tick < 8; tick++) {
      tick();
      Await.until(
          () -> jobs.stream().allMatch(job -> job.busyThreads() == 0),
          () -> "A short job is still computing");
    }
    assertThat(jobs).noneMatch(Work::isPaused);
  }

  @Test
  void longJobsThenGetNoMoreThanTheCores() {
    addPaused(6, true);
    for (int tick = 0; tick < 20; tick++) {
      tick();
      assertThat(jobs.stream().filter(job -> !job.isPaused()).count())
          .isBetween((long) CORES, tick == 0 ? 2L * CORES : CORES);
    }
  }

  private void addPaused(int count, boolean endless) {
    while (jobs.size() < count) {
      Work job = Work.inThisProcess(new DataFolder(folder), this);
      job.pause(true);
      jobs.add(job);
      job.fork("job", () -> compute(job, endless));
    }
    settle();
  }

  private static void compute(Work job, boolean endless) {
    try {
      do {
        job.checkpoint();
      } while (endless);
    } catch (RunEnded cancelled) {
      // The test is over.
    }
  }

  private void tick() {
    cores.share(jobs);
    settle();
  }

  private void settle() {
    Await.until(
        () -> jobs.stream().allMatch(CoresTest::hasFollowed),
        () -> "A job's thread has not followed its turn");
  }

  private static boolean hasFollowed(Work job) {
    return job.isPaused()
        ? job.pausedThreads() > 0 && job.busyThreads() == 0
        : job.pausedThreads() == 0;
  }
}

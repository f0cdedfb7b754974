package roverlab.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.settings.Json;
import roverlab.store.DataFolder;

/** Through the real worker process. */
class WorkersTest {
  private Workers workers;

  @BeforeEach
  void open(@TempDir Path data) {
    workers = new Workers(new DataFolder(data));
  }

  record Refuses() implements Job<Long> {
    @Override
    public Long run(Work work) {
      throw Refusal.badField("rows", Text.plain("too few"));
    }
  }

  /** Computes until cancelled, or for so many rounds, and says how many it did. */
  record Counts(long rounds) implements Job<Long> {
    @Override
    public Long run(Work work) {
      long done = 0;
      try {
        for (; done < rounds; done++) {
          work.checkpoint();
          for (long until = System.nanoTime() + 100_000; System.nanoTime() < until; ) {
            Thread.onSpinWait();
          }
        }
      } catch (RunEnded cancelled) {
        return done;
      }
      return done;
    }
  }

  record Writes(long bytes) implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      for (long n = 0; n < bytes; n += 1000) {
        work.output().write(new byte[1000]);
      }
      return true;
    }
  }

  @Test
  void computesInAnotherProcessAndPassesRefusalsBack() {
    assertThat(workers.run(Person.OWNER, new WorkerPid()))
        .isNotEqualTo(ProcessHandle.current().pid());
    assertThatThrownBy(() -> workers.run(Person.OWNER, new Refuses()))
        .isInstanceOfSatisfying(
            Refusal.class, refusal -> assertThat(refusal.field()).isEqualTo("rows"))
        .hasMessage("rows: too few");
  }

  @Test
  void streamsOutputAndStopsWhenTheReaderLeaves() throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    assertThat(workers.stream(Person.OWNER, new Writes(1_000_000), all)).isTrue();
    assertThat(all.size()).isEqualTo(1_000_000);

    OutputStream closed = OutputStream.nullOutputStream();
    closed.close();
    assertThatThrownBy(() -> workers.stream(Person.OWNER, new Writes(Long.MAX_VALUE), closed))
        .isInstanceOf(IOException.class);
  }

  /** Is cancelled while it writes JSON. */
  record EndsWhileWriting() implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      work.cancel(Work.outOfMemory());
      Json.write(Map.of("numbers", new int[100_000]), work.output());
      return true;
    }
  }

  @Test
  void aJobThatIsEndedWhileItWritesIsRefusedWithTheReason() {
    assertThatThrownBy(
            () ->
                workers.stream(
                    Person.OWNER, new EndsWhileWriting(), OutputStream.nullOutputStream()))
        .isInstanceOf(Refusal.class)
        .hasMessageStartingWith("It needed more memory");
  }

  @Test
  void manyJobsGainAPersonNoMoreOfTheCores() {
    int cores = Runtime.getRuntime().availableProcessors();
    Person greedy = new Person("a", "A", Role.OPERATOR);
    List<RunningJob<Long>> many = new ArrayList<>();
    for (int n = 0; n < 10 * cores; n++) {
      many.add(workers.start(greedy, new Counts(Long.MAX_VALUE)));
    }
    long own = workers.run(new Person("b", "B", Role.OPERATOR), new Counts(10_000));
    many.forEach(job -> job.cancel(RunEnded.stopped(Text.plain("Enough"))));
    long others = many.stream().mapToLong(RunningJob::await).sum();

    // Shared by job, they would have done ten times as much for each core.
    assertThat(others).isPositive().isLessThan(3L * cores * own);
  }

  @Test
  void aKilledWorkerFailsItsJobsAndIsReplaced() {
    RunningJob<Long> endless = workers.start(Person.OWNER, new Counts(Long.MAX_VALUE));
    long first = workers.run(Person.OWNER, new WorkerPid());
    ProcessHandle.of(first).orElseThrow().destroyForcibly();

    assertThatThrownBy(endless::await).hasMessageContaining("worker process stopped");
    assertThat(workers.run(Person.OWNER, new WorkerPid())).isNotEqualTo(first);
  }

  @Test
  void aFrozenWorkerIsKilledAndReplaced() throws Exception {
    long first = workers.run(Person.OWNER, new WorkerPid());
    // On a busy machine it may answer once more before the signal takes hold.
    String freeze = "kill -STOP $0; until grep -q '^State:.T' /proc/$0/status; do sleep 0.01; done";
    new ProcessBuilder("bash", "-c", freeze, "" + first).start().waitFor();

    assertThatThrownBy(() -> workers.run(Person.OWNER, new WorkerPid()))
        .hasMessageContaining("worker process stopped");
    assertThat(ProcessHandle.of(first)).isEmpty();
    assertThat(workers.run(Person.OWNER, new WorkerPid())).isNotEqualTo(first);
  }
}

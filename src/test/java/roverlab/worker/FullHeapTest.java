package roverlab.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.cli.LabProcess;
import roverlab.core.Refusal;
import roverlab.people.Person;
import roverlab.store.DataFolder;

/** In a process of its own, whose worker has a small heap. */
class FullHeapTest {
  /** As reading a policy does: in large pieces, with no checkpoint at which it could be ended. */
  record FillsAtOnce() implements Job<Integer> {
    @Override
    public Integer run(Work work) {
      return Stream.generate(() -> new byte[4 << 20]).toList().size();
    }
  }

  /** Grows as it computes, and never says what it holds. */
  record Grows() implements Job<Integer> {
    @Override
    public Integer run(Work work) {
      List<long[]> kept = new ArrayList<>();
      for (Random random = new Random(1); ; work.checkpoint()) {
        kept.add(random.longs(256, 0, kept.size() + 1).sorted().toArray());
      }
    }
  }

  /** Prints each different answer that the job and its neighbours got. */
  public static void main(String[] arguments) throws InterruptedException {
    Workers workers = new Workers(new DataFolder(Path.of(arguments[0])));
    long worker = workers.run(Person.OWNER, new WorkerPid());
    Set<String> answers = new ConcurrentSkipListSet<>();
    for (int neighbour = 0; neighbour < 3; neighbour++) {
      Thread.ofPlatform()
          .daemon()
          .start(
              () -> {
                while (true) {
                  answers.add("neighbour: " + answer(workers, new WorkerPid(), worker));
                }
              });
    }
    for (int round = 0; round < 4; round++) {
      Job<?> filler = round % 2 == 0 ? new FillsAtOnce() : new Grows();
      answers.add("filler: " + answer(workers, filler, worker));
    }
    answers.add("afterwards: " + answer(workers, new WorkerPid(), worker));
    new TreeSet<>(answers).forEach(System.out::println);
    System.exit(0);
  }

  private static String answer(Workers workers, Job<?> job, long worker) {
    try {
      return workers.run(Person.OWNER, job).equals(worker) ? "same worker" : "another worker";
    } catch (RuntimeException e) {
      return (e instanceof Refusal ? e.getMessage() : e.toString()).replaceAll(" than .*", "");
    }
  }

  @Test
  void aJobThatFillsTheHeapFailsAlone(@TempDir Path data) throws Exception {
    ProcessBuilder lab = LabProcess.java(FullHeapTest.class, data.toString());
    lab.environment().put("ROVERLAB_WORKER_OPTIONS", "-Xmx32m");

    assertThat(lab.start().inputReader().lines())
        .containsExactly(
            "afterwards: same worker", "filler: It needed more memory", "neighbour: same worker");
  }
}

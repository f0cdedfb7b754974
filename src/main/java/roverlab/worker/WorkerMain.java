package roverlab.worker;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.process.Link;
import roverlab.process.Values;
import roverlab.store.DataFolder;

/** The worker process: runs the server's jobs until the server closes the link, or dies. */
public final class WorkerMain implements Protocol.Jobs {
  private static final long TICK_MILLIS = 20;
  private static final int JOBS_BEGUN_AT_ONCE = 4;
  private static final long BEAT_NANOS = 500_000_000;

  private final Link link;
  private final Worker worker = new Worker();
  private final Map<Long, Work> jobs = new ConcurrentHashMap<>();
  private final Map<Long, Runnable> controls = new ConcurrentHashMap<>();

  private WorkerMain(Link link) {
    this.link = link;
  }

  public static void main(String[] args) throws InterruptedException {
    Link link = Link.toParent();
    WorkerMain main = new WorkerMain(link);
    Runnable _ = link.serve(Protocol.WORKER, Protocol.Jobs.class, main);
    // Ctrl-C reaches this process too, but it is the server that ends the jobs in order.
    CompletableFuture<Text> closed = link.closed();
    Runtime.getRuntime().addShutdownHook(new Thread(closed::join));
    link.open();
    try {
      main.superviseUntil(closed);
    } finally {
      link.close();
      System.exit(0);
    }
  }

  private void superviseUntil(CompletableFuture<Text> closed) throws InterruptedException {
    Protocol.Pulse server = link.remote(Protocol.SERVER, Protocol.Pulse.class);
    Cores cores = new Cores(Runtime.getRuntime().availableProcessors());
    long beatAt = System.nanoTime() - BEAT_NANOS;
    while (!closed.isDone()) {
      try {
        if (System.nanoTime() - beatAt >= BEAT_NANOS) {
          beatAt = System.nanoTime();
          server.beat();
        }
        List<Work> now = List.copyOf(jobs.values());
        Memory.makeRoom(now, worker.cache());
        cores.share(now);
      } catch (OutOfMemoryError full) {
        // The job that filled the heap meets the same error, and lets go.
      }
      Thread.sleep(TICK_MILLIS);
    }
  }

  @Override
  public void open(long id, Person by, String dataFolder) {
    Work work = new Work(worker, by, new DataFolder(Path.of(dataFolder)), new Linked(id));
    // A burst of one person's jobs begins a few at a time.
    work.pause(
        jobs.values().stream().filter(other -> other.share.equals(work.share)).count()
            >= JOBS_BEGUN_AT_ONCE);
    jobs.put(id, work);
  }

  @Override
  public byte[] run(long id, String type, byte[] job) {
    Work work = job(id);
    work.enter();
    try {
      work.checkpoint();
      Object read = Values.decode(job, Class.forName(type).asSubclass(Job.class));
      byte[] result = Values.encode(((Job<?>) Objects.requireNonNull(read)).run(work));
      work.pendingOutput().handOver();
      return result;
    } catch (OutOfMemoryError e) {
      throw Work.outOfMemory();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (ClassNotFoundException | InterruptedException e) {
      throw new IllegalStateException(e);
    } finally {
      work.leave();
      work.held().forEach(Work.Held::close);
      work.pendingOutput().end();
      controls.getOrDefault(id, () -> {}).run();
      controls.remove(id);
    }
  }

  @Override
  public byte[] read(long id) {
    return job(id).pendingOutput().take();
  }

  @Override
  public void cancel(long id, RunEnded why) {
    Work work = jobs.get(id);
    if (work != null) {
      work.cancel(why);
    }
  }

  @Override
  public void forget(long id) {
    jobs.remove(id);
  }

  private Work job(long id) {
    return Objects.requireNonNull(jobs.get(id));
  }

  private final class Linked implements Work.Caller {
    private final long id;

    Linked(long id) {
      this.id = id;
    }

    @Override
    public <E> E events(Class<E> type) {
      return link.remote(Protocol.eventsOf(id), type);
    }

    @Override
    public <C> void serve(Class<C> type, C control) {
      controls.put(id, link.serve(Protocol.controlOf(id), type, control));
    }
  }
}

package roverlab.worker;

import roverlab.core.RunEnded;
import roverlab.people.Person;
import roverlab.process.Inline;

/** What the server and the worker say to each other. */
final class Protocol {
  static final String WORKER = "worker";
  static final String SERVER = "server";

  /** What the server asks of the worker. */
  interface Jobs {
    /** Apart from {@link #run}, so that whatever is sent next finds the job there. */
    @Inline(waits = false)
    void open(long id, Person by, String dataFolder);

    byte[] run(long id, String type, byte[] job);

    /** The next chunk of its output; empty at the end. */
    byte[] read(long id);

    @Inline(waits = false)
    void cancel(long id, RunEnded why);

    @Inline(waits = false)
    void forget(long id);
  }

  /** What the worker tells the server. */
  interface Pulse {
    @Inline(waits = false)
    void beat();
  }

  private Protocol() {}

  static String eventsOf(long job) {
    return "events-" + job;
  }

  static String controlOf(long job) {
    return "control-" + job;
  }
}

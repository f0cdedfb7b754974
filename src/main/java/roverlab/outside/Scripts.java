package roverlab.outside;

import roverlab.core.Refusal;
import roverlab.library.TaskLibrary;
import roverlab.people.Person;
import roverlab.queue.RobotQueue;
import roverlab.run.Runs;
import roverlab.store.RunStore;
import roverlab.study.Studies;

/** Opens sessions for scripts that learn outside the lab. */
public final class Scripts {

  /** The parts of the lab that a session uses. */
  record Services(
      RunStore store, Runs runs, RobotQueue queue, Studies studies, TaskLibrary tasks) {}

  /** The way back to the script. No method waits, since steps are passed on by a shared thread. */
  public interface Outlet {
    void send(Object message);

    void sendJson(byte[] message);

    void refuse(Refusal refusal);
  }

  private final Services services;

  public Scripts(RunStore store, Runs runs, RobotQueue queue, Studies studies, TaskLibrary tasks) {
    services = new Services(store, runs, queue, studies, tasks);
  }

  /** {@code local} is for a script on the lab's own computer. */
  public Session open(Person by, boolean local, Outlet out) {
    return new Session(services, by, local, out);
  }
}

package roverlab.lab;

import roverlab.control.RobotService;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.lesson.Assignments;
import roverlab.lesson.Tries;
import roverlab.library.TaskLibrary;
import roverlab.outside.Scripts;
import roverlab.people.AuditLog;
import roverlab.people.Departures;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.queue.QueueAudit;
import roverlab.queue.RobotQueue;
import roverlab.run.Audience;
import roverlab.run.Feed;
import roverlab.run.RunRequest;
import roverlab.run.RunViews;
import roverlab.run.Runs;
import roverlab.store.DataFolder;
import roverlab.store.Place;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.RunStore;
import roverlab.store.Status;
import roverlab.study.Studies;
import roverlab.worker.Workers;

/** A lab on one data folder. The page, the API and the command line all work through it. */
public final class Lab implements AutoCloseable {
  private final DataFolder data;
  private final AuditLog audit;
  private final Departures departures = new Departures();
  private final RunStore store;
  private final Workers workers;
  private final Runs runs;
  private final RunViews views;
  private final Feed feed;
  private final RobotService robot;
  private final RobotQueue queue;
  private final Studies studies;
  private final Assignments assignments;
  private final TaskLibrary tasks;

  private Lab(DataFolder data) {
    Audience audience = new Audience();
    this.data = data;
    audit = new AuditLog(data);
    store = new RunStore(data);
    tasks = new TaskLibrary(data);
    workers = new Workers(data);
    runs = new Runs(store, workers, audience);
    views = new RunViews(store, runs, workers);
    feed = new Feed(store, views, workers, audience);
    queue = new RobotQueue(data, store, runs, new QueueAudit(audit));
    robot = new RobotService(data, audit, queue);
    runs.useRobot(robot);
    departures.listen(queue::leave);
    departures.listen(runs::left);
    assignments = new Assignments(data, store, workers);
    studies = new Studies(store, workers, runs, queue);
    departures.listen(studies::left);
  }

  /** Writes nothing and moves nothing. */
  public static Lab open(DataFolder data) {
    return new Lab(data);
  }

  /** Starts or queues a run. On the robot, the queue's rules of turn and length apply. */
  public RunRecord start(RunRequest request, Person by) {
    request.withoutScript();
    return request.on() == Place.ROBOT ? queue.submit(request, by) : runs.start(request, by);
  }

  /** Runs it again with the same settings and seed; on the robot it waits its turn. */
  public RunRecord rerun(String id, Person by) {
    RunSetup setup = store.get(id).setup();
    RunRequest request = RunRequest.repeating(store.get(id)).withoutScript();
    return request.on() == Place.ROBOT
        ? start(request, by)
        : runs.start(request, by, setup.study() == null ? setup.rerunOf() : setup.study());
  }

  public RunRecord stop(String id, Person by) {
    RunRecord run = runs.requireManager(id, by);
    if (run.setup().hasOutsideLearner()
        && run.setup().study() != null
        && !run.status().hasEnded()) {
      throw new Refusal(
          Refusal.Kind.CONFLICT,
          Text.of("Its script steps this run together with others. Cancel their study instead."));
    }
    if (run.setup().on() == Place.ROBOT && run.status() == Status.RUNNING) {
      audit.record(by, Text.of("Stopped run {0}.", id));
      if (by.role() == Role.OPERATOR && run.setup().study() == null) {
        queue.expectOwnStop(id);
      }
    }
    return runs.halt(id, Text.of("Stopped by {0}.", by.label()));
  }

  public DataFolder data() {
    return data;
  }

  public AuditLog audit() {
    return audit;
  }

  public Departures departures() {
    return departures;
  }

  public RunStore store() {
    return store;
  }

  public Workers workers() {
    return workers;
  }

  public Runs runs() {
    return runs;
  }

  public RunViews views() {
    return views;
  }

  public Feed feed() {
    return feed;
  }

  public RobotService robot() {
    return robot;
  }

  public RobotQueue queue() {
    return queue;
  }

  public TaskLibrary tasks() {
    return tasks;
  }

  public Scripts scripts() {
    return new Scripts(store, runs, queue, studies, tasks);
  }

  public Studies studies() {
    return studies;
  }

  public Assignments assignments() {
    return assignments;
  }

  public Tries tries() {
    return new Tries(store, this::start);
  }

  @Override
  public void close() {
    robot.latch(Text.of("The lab was shut down."));
    queue.close();
    runs.close();
    studies.close();
    assignments.close();
    robot.close();
    audit.close();
  }
}

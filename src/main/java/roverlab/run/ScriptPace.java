package roverlab.run;

import java.time.Duration;
import java.util.List;
import roverlab.core.ControlLoop;
import roverlab.learn.OutsideSettings;
import roverlab.script.Exchange;
import roverlab.script.Inbox;
import roverlab.script.Replies;
import roverlab.script.Request;
import roverlab.script.Shortcut;
import roverlab.script.Slot;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.store.RunSetup;

/** Takes a run's steps when its script asks for them. */
final class ScriptPace implements Slot {
  /** An action that comes this soon goes on from the last without a stop. */
  private static final Duration ON_TIME = Duration.ofMillis(40);

  private final LiveRun run;
  private final RunHost host;
  private final boolean onRobot;
  private final Duration patience;
  private final Exchange exchange;
  private double waitedSeconds;

  ScriptPace(LiveRun run, RunSetup setup, RunHost host) {
    this.run = run;
    this.host = host;
    onRobot = setup.on() == Place.ROBOT;
    Double asked = Settings.read(OutsideSettings.class, setup.learner()).patienceSeconds();
    patience =
        asked == null ? Inbox.PATIENCE_ON_THE_ROBOT : Duration.ofMillis(Math.round(1000 * asked));

    exchange = new Exchange(setup.shape(), List.of(this));
  }

  void drive(Inbox inbox, Shortcut shortcut, Replies replies) {
    while (!loop().isOver()) {
      if (onRobot) {
        exchange.answer(nextOnTheRobot(inbox), null, replies, loop()::isOver);
      } else {
        shortcut.answerNext(exchange, loop()::isOver);
      }
    }
  }

  private Request nextOnTheRobot(Inbox inbox) {
    long since = System.nanoTime();
    Request request = inbox.poll(ON_TIME, run::requireGoing);
    if (request == null) {
      host.rest();
      request = inbox.take(patience, run::requireGoing);
      waitedSeconds += (System.nanoTime() - since) / 1e9;
    }
    return request;
  }

  @Override
  public ControlLoop loop() {
    return run.loop();
  }

  @Override
  public void step() {
    run.step(waitedSeconds);
    waitedSeconds = 0;
    if (loop().isOver() || !loop().inEpisode()) {
      host.rest();
    }
    run.show(onRobot);
  }

  @Override
  public void renew() {
    throw new IllegalStateException("The server starts a script's next run");
  }
}

package roverlab.access;

import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import roverlab.store.DataFolder;

/**
 * Renews the lab's own certificate while it serves. Browsers warn about a new one, and an open page
 * cannot reach the lab until its reader has gone past that, so it waits for a quiet moment.
 */
public final class Renewal implements AutoCloseable {
  private static final Duration CHECK_EVERY = Duration.ofMinutes(10);
  private static final Duration AHEAD = Duration.ofDays(30);

  private final DataFolder data;
  private final @Nullable String publicHost;
  private final BooleanSupplier quiet;
  private final Consumer<Certificate> serve;
  private final Thread checker =
      Thread.ofPlatform().name("certificate").daemon().unstarted(this::checkAlways);
  private Certificate served;

  public Renewal(
      DataFolder data,
      @Nullable String publicHost,
      Certificate served,
      BooleanSupplier quiet,
      Consumer<Certificate> serve) {
    this.data = data;
    this.publicHost = publicHost;
    this.served = served;
    this.quiet = quiet;
    this.serve = serve;
  }

  public Renewal start() {
    checker.start();
    return this;
  }

  public synchronized void check(Instant now) {
    if (SelfSigned.isDue(served, now, AHEAD) && quiet.getAsBoolean()) {
      served = SelfSigned.lastingUntil(data, publicHost, now, AHEAD);
      serve.accept(served);
    }
  }

  @Override
  public void close() {
    checker.interrupt();
  }

  private void checkAlways() {
    while (true) {
      try {
        Thread.sleep(CHECK_EVERY);
        check(Instant.now());
      } catch (InterruptedException closing) {
        return;
      } catch (RuntimeException e) {
        LoggerFactory.getLogger(Renewal.class).error("The certificate was not renewed", e);
      }
    }
  }
}

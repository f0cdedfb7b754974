package roverlab.outside;

import java.util.concurrent.CompletableFuture;
import roverlab.core.Text;
import roverlab.script.Requests;

/** What a script is driving now: one run, or one arm of a study. */
interface Engagement extends Requests {
  String id();

  /** Completes with the reason, once the end is stored. */
  CompletableFuture<Text> ended();

  /**
   * Stops it if it is going, and waits for the end; false if it had no steps, and so was deleted.
   */
  boolean finish(Text reason);
}

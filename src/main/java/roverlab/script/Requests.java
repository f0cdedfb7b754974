package roverlab.script;

import roverlab.process.Inline;

/**
 * From the server to the process that conducts a script's runs. Each gets one of the {@link
 * Replies}.
 */
public interface Requests {
  @Inline(waits = false)
  void request(Request request);
}

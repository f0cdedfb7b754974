package roverlab.script;

import roverlab.core.Text;
import roverlab.process.Inline;

/** From the process that conducts a script's runs to the server. */
public interface Replies {
  /**
   * A message for the script, as JSON.
   *
   * @param last the run is over, and its end is about to be stored
   */
  @Inline(waits = false)
  void reply(byte[] json, boolean last);

  /** The request was not carried out, and the run goes on. */
  @Inline(waits = false)
  void decline(Text why);
}

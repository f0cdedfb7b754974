package roverlab.worker;

import java.io.IOException;

/**
 * Something to compute in the worker process. A job is a record whose components, like its result,
 * can be written as JSON. The result is held by the server, so anything large goes to {@link
 * Work#output} or to a file instead.
 */
public interface Job<R> {
  /** Calls {@link Work#checkpoint} every few milliseconds at least. */
  R run(Work work) throws IOException, InterruptedException;
}

package roverlab.web;

import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.io.QuietException;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.language.Language;
import roverlab.web.http.Call;
import roverlab.web.http.Limits;
import roverlab.web.http.NotSignedIn;
import roverlab.web.http.Problem;
import roverlab.web.people.SignInRoutes;

/** Turns whatever went wrong into a reply. */
public final class Failures {
  private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

  private static final Duration LONGEST_DISCARDING = Duration.ofSeconds(5);

  private Failures() {}

  public static void answer(Exception failure, String doing, Call call) {
    if (failure instanceof NotSignedIn stranger) {
      SignInRoutes.turnAway(call, stranger.why());
      return;
    }
    Problem problem = problemOf(failure, doing);
    if (call.hasStreamed()) {
      // Ending it cleanly would pass half a download off as a whole one.
      ServletContextRequest.getServletContextRequest(call.context().req())
          .getConnectionMetaData()
          .getConnection()
          .getEndPoint()
          .close();
    } else {
      problem.sendTo(call);
      if (problem.status() == 413) {
        call.sendNow();
        discardBody(call.context());
      }
    }
  }

  /**
   * Many clients read no reply until they have sent everything, and would see only a broken pipe.
   */
  private static void discardBody(Context context) {
    if (context.header("Expect") != null) {
      return;
    }
    long start = System.nanoTime();
    try {
      InputStream body = context.req().getInputStream();
      byte[] bin = new byte[1 << 15];
      for (int read = 0; read >= 0 && System.nanoTime() - start < LONGEST_DISCARDING.toNanos(); ) {
        read = body.read(bin);
      }
    } catch (IOException e) {
      LOG.debug("The client stopped sending", e);
    }
  }

  /** For requests that Jetty itself refuses, before any route. */
  public static boolean answerForJetty(Request request, Response response, Callback done)
      throws IOException {
    response.getHeaders().put("Content-Type", Problem.MEDIA_TYPE);
    byte[] body = Language.ENGLISH.json().writeValueAsBytes(plainProblem(response.getStatus()));
    response.write(true, ByteBuffer.wrap(body), done);
    return true;
  }

  private static Problem problemOf(Exception failure, String doing) {
    if (failure instanceof Refusal refusal) {
      return Problem.of(refusal);
    } else if (failure instanceof HttpResponseException unrouted) {
      return plainProblem(unrouted.getStatus());
    } else if (cutShort(failure)) {
      return plainProblem(400);
    }
    LOG.error("{} failed", doing, failure);
    return plainProblem(500);
  }

  /** The client left, stalled or garbled its request: nothing for the log. */
  private static boolean cutShort(Throwable failure) {
    Throwable cause = failure.getCause();
    return failure instanceof QuietException
        || failure instanceof HttpException
        || failure instanceof TimeoutException
        || (cause != null && cutShort(cause));
  }

  private static Problem plainProblem(int status) {
    return Problem.of(
        status,
        switch (status) {
          case 404 -> Text.of("There is nothing at this address.");
          case 405 -> Text.of("This address does not take that method.");
          case 414, 431 ->
              Text.of(
                  "The request's address and headers are over the limit of {0} bytes.",
                  Limits.HEADER_BYTES);
          case 500 -> Text.of("The lab failed to do that. Its log has the cause.");
          case 503 -> Text.of("The lab is too busy. Try again in a moment.");
          default -> Text.of("The request is malformed or incomplete.");
        });
  }
}

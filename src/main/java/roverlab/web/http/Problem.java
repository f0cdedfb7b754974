package roverlab.web.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.javalin.http.HttpStatus;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;

/**
 * Why a request failed, as RFC 9457 has it.
 *
 * @param field the setting at fault, if one is
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Problem(int status, String title, Text detail, @Nullable String field) {
  public static final String MEDIA_TYPE = "application/problem+json";

  public static Problem of(int status, Text detail) {
    return new Problem(status, HttpStatus.forStatus(status).getMessage(), detail, null);
  }

  public static Problem of(Refusal refusal) {
    int status =
        switch (refusal.kind()) {
          case BAD_INPUT -> 400;
          case FORBIDDEN -> 403;
          case NOT_FOUND -> 404;
          case CONFLICT -> 409;
          case TOO_LARGE -> 413;
          case DAMAGED -> 422;
          case TOO_MANY -> 429;
          case UNAVAILABLE -> 503;
          case STORAGE -> 507;
        };
    return new Problem(
        status, HttpStatus.forStatus(status).getMessage(), refusal.text(), refusal.field());
  }

  /** A page for someone who opened the address in a browser; JSON for everything else. */
  public void sendTo(Call call) {
    call.status(status).context().removeHeader("Content-Disposition");
    if (status == 429) {
      call.header("Retry-After", "2");
    }
    if (call.wantsPage()) {
      call.render("problem.jte", Map.of("problem", this));
    } else {
      call.json(MEDIA_TYPE, this);
    }
  }
}

package roverlab.web.http;

import java.time.Duration;
import roverlab.settings.Json;

/** What one server takes on. Together these keep it within the launcher's heap. */
public final class Limits {
  public static final int CONNECTIONS = 1500;
  public static final int CONNECTIONS_OF_AN_ADDRESS_IN_A_CROWD = 16;

  /** Further requests wait, holding no thread. */
  public static final int REQUESTS_AT_ONCE = 128;

  /** The rest are kept for the owner. */
  public static final int REQUESTS_OF_GUESTS = 120;

  public static final int REQUESTS_OF_A_VIEWER_LINK = 96;
  public static final int REQUESTS_OF_AN_OPERATOR = 32;
  public static final int REQUESTS_WAITING = 1024;
  public static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

  /** The margin over the requests is what the emergency stop and the sockets run on. */
  public static final int THREADS = REQUESTS_AT_ONCE + 64;

  /**
   * Downloads and camera streams keep their thread, so the owner and the guests may each have only
   * so many.
   */
  public static final int STREAMS = REQUESTS_AT_ONCE / 2;

  public static final int STREAMS_OF_A_GUEST = 48;

  /** JSON grows tenfold or more when parsed, so a person sends larger bodies one at a time. */
  public static final int SMALL_BODY_BYTES = 8 << 10;

  public static final int LARGE_BODIES_ARRIVING = 8;

  /** The largest body leaves room for other people's. */
  public static final int BODY_BYTES_PARSED = Json.MAX_DOCUMENT_BYTES * 5 / 4;

  public static final int LISTS_OF_GUESTS = 3;
  public static final int FORM_FIELDS = 20_000;
  public static final int HEADER_BYTES = 16 << 10;

  public static final int GUEST_REQUEST_BURST = 500;
  public static final int GUEST_REQUESTS_A_SECOND = 50;

  public static final int WRONG_CODE_BURST = 20;
  public static final Duration WRONG_CODE_INTERVAL = Duration.ofSeconds(2);

  public static final int SOCKETS = 500;

  /** The rest are kept for the owner. */
  public static final int SOCKETS_OF_GUESTS = 400;

  public static final int SOCKETS_OF_A_VIEWER_LINK = 250;
  public static final int SOCKETS_OF_AN_OPERATOR = 32;
  public static final int SOCKET_MESSAGE_BYTES = 4 << 10;

  /** A socket that takes nothing for this long is dropped; a minute without Wi-Fi is survived. */
  public static final Duration LONGEST_STALL = Duration.ofMinutes(2);

  private Limits() {}
}

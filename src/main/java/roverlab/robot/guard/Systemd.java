package roverlab.robot.guard;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import org.jspecify.annotations.Nullable;

/** Tells systemd that the service is up and alive. Outside a unit it does nothing. */
public final class Systemd {
  private static final @Nullable MethodHandle SD_NOTIFY =
      System.getenv("NOTIFY_SOCKET") == null ? null : link();

  private Systemd() {}

  /** Whether systemd kills this process when {@link #alive} stops being called. */
  public static boolean watches() {
    return SD_NOTIFY != null && System.getenv("WATCHDOG_USEC") != null;
  }

  public static void ready() {
    send("READY=1");
  }

  public static void alive() {
    send("WATCHDOG=1");
  }

  @SuppressWarnings("restricted")
  private static MethodHandle link() {
    return Linker.nativeLinker()
        .downcallHandle(
            SymbolLookup.libraryLookup("libsystemd.so.0", Arena.global()).findOrThrow("sd_notify"),
            FunctionDescriptor.ofVoid(ValueLayout.JAVA_INT, ValueLayout.ADDRESS));
  }

  private static void send(String state) {
    if (SD_NOTIFY == null) {
      return;
    }
    try (Arena arena = Arena.ofConfined()) {
      SD_NOTIFY.invokeExact(0, arena.allocateFrom(state));
    } catch (Throwable e) {
      throw new IllegalStateException("sd_notify failed", e);
    }
  }
}
